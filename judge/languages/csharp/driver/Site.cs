// What LeetCode offers a C# solution and Mono lacks.
using System;
using System.Collections.Generic;

namespace Judge.Site
{
    // The commonly used part of the .NET 6 class: a binary min-heap.
    public class PriorityQueue<TElement, TPriority>
    {
        readonly List<KeyValuePair<TElement, TPriority>> heap = new List<KeyValuePair<TElement, TPriority>>();
        readonly IComparer<TPriority> comparer;

        public PriorityQueue(IComparer<TPriority> comparer = null)
        {
            this.comparer = comparer ?? Comparer<TPriority>.Default;
        }

        public PriorityQueue(int capacity, IComparer<TPriority> comparer = null) : this(comparer) { }

        public int Count => heap.Count;

        public void Clear() => heap.Clear();

        public void Enqueue(TElement element, TPriority priority)
        {
            heap.Add(new KeyValuePair<TElement, TPriority>(element, priority));
            for (int at = Count - 1; at > 0 && Precedes(at, (at - 1) / 2); at = (at - 1) / 2) Swap(at, (at - 1) / 2);
        }

        public TElement EnqueueDequeue(TElement element, TPriority priority)
        {
            Enqueue(element, priority);
            return Dequeue();
        }

        public TElement Peek()
        {
            if (Count == 0) throw new InvalidOperationException("The queue is empty.");
            return heap[0].Key;
        }

        public TElement Dequeue()
        {
            TElement first = Peek();
            Swap(0, Count - 1);
            heap.RemoveAt(Count - 1);
            for (int at = 0, child; (child = 2 * at + 1) < Count; at = child)
            {
                if (child + 1 < Count && Precedes(child + 1, child)) child++;
                if (!Precedes(child, at)) break;
                Swap(at, child);
            }
            return first;
        }

        public bool TryPeek(out TElement element, out TPriority priority)
        {
            element = Count > 0 ? heap[0].Key : default(TElement);
            priority = Count > 0 ? heap[0].Value : default(TPriority);
            return Count > 0;
        }

        public bool TryDequeue(out TElement element, out TPriority priority)
        {
            if (!TryPeek(out element, out priority)) return false;
            Dequeue();
            return true;
        }

        bool Precedes(int a, int b) => comparer.Compare(heap[a].Value, heap[b].Value) < 0;

        void Swap(int a, int b)
        {
            var held = heap[a];
            heap[a] = heap[b];
            heap[b] = held;
        }
    }
}
