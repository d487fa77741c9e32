class Program {
    static void Main() {
        string[] words = System.Console.ReadLine().Split();
        System.Console.WriteLine(int.Parse(words[0]) + int.Parse(words[1]));
    }
}
