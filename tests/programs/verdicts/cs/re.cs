using System;
class P {
    static void Main() {
        var w = Console.ReadLine().Split(); int a = int.Parse(w[0]), b = int.Parse(w[1]);
        a /= b - 2;
        Console.WriteLine(a + b);
    }
}
