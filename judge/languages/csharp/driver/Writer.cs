using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Text;

namespace Judge
{
    // Writes the values of one reply as JSON, and their nodes into its table.
    sealed class Writer
    {
        // A result that no site could print.
        sealed class Unusable : Exception
        {
            public Unusable(string why) : base(why) { }
        }

        // The part of the table for one class.
        sealed class Rows
        {
            public readonly StringBuilder Cells = new StringBuilder();
            public readonly Queue<object> Pending = new Queue<object>();
            public Dictionary<object, int> Indexes;
            int count;

            public int Link(object node)
            {
                if (Indexes.ContainsKey(node)) return Indexes[node];
                Pending.Enqueue(node);
                return Indexes[node] = count++;
            }
        }

        readonly StringBuilder values = new StringBuilder();
        readonly Dictionary<string, Rows> table = new Dictionary<string, Rows>();

        public void Add(object value)
        {
            int start = values.Append('\t').Length;
            try
            {
                Write(value, values, null, 0);
            }
            catch (Unusable complaint)
            {
                values.Remove(start, values.Length - start).Append("!" + complaint.Message);
            }
        }

        public override string ToString()
        {
            var classes = new List<string>();
            foreach (var each in table) classes.Add('"' + each.Key + "\":[" + each.Value.Cells + ']');
            return "{" + string.Join(",", classes) + "}" + values;
        }

        void Write(object value, StringBuilder output, Rows within, int depth)
        {
            if (depth > 100) throw new Unusable("the result has a cycle, or is nested without end");
            if (value == null) output.Append("null");
            else if (value is bool) output.Append((bool)value ? "true" : "false");
            else if (value is string || value is char)
            {
                output.Append('"');
                foreach (char c in value.ToString())
                {
                    if (c >= ' ' && c != '"' && c != '\\' && !char.IsSurrogate(c)) output.Append(c);
                    else output.Append("\\u").Append(((int)c).ToString("x4"));
                }
                output.Append('"');
            }
            else if (value is IFormattable)
            {
                string format = value is double || value is float ? "R" : null;
                output.Append(((IFormattable)value).ToString(format, CultureInfo.InvariantCulture));
            }
            else if (value is IEnumerable)
            {
                int start = output.Append('[').Length;
                foreach (object item in (IEnumerable)value)
                    Write(item, output.Append(output.Length > start ? "," : ""), within, depth + 1);
                output.Append(']');
            }
            else if (within != null) output.Append(within.Link(value));
            else output.Append("{\"" + value.GetType().Name + "\":" + Dump(value) + "}");
        }

        // Copies all that the node leads to, since a later call may change it.
        int Dump(object first)
        {
            string name = first.GetType().Name;
            if (!Driver.Nodes.ContainsKey(name)) throw new Unusable("the result holds a " + name + ", which the site would not accept");
            Rows rows = table[name] = table.ContainsKey(name) ? table[name] : new Rows();
            FieldInfo[] fields = Driver.FieldsOf(first.GetType());
            rows.Indexes = new Dictionary<object, int>();
            int index = rows.Link(first);
            while (rows.Pending.Count > 0)
            {
                object node = rows.Pending.Dequeue();
                foreach (FieldInfo field in fields)
                    Write(field.GetValue(node), rows.Cells.Append(rows.Cells.Length > 0 ? "," : ""), rows, 0);
            }
            return index;
        }
    }
}
