using System;
class P {
    static void Main() {
        var w = Console.ReadLine().Split(); int a = int.Parse(w[0]), b = int.Parse(w[1]);
        var all = new byte[300][];
        for (int i = 0; i < 300; i++) {
            all[i] = new byte[1 << 20];
            for (int j = 0; j < 1 << 20; j += 512) all[i][j] = 1;
        }
        Console.WriteLine(a + b);
    }
}
