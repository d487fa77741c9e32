import java.util.*;
public class Whatever {
    public static void main(String[] x) {
        Scanner in = new Scanner(System.in); int a = in.nextInt(), b = in.nextInt();
        a += (new long[1 << 29]).length;
        System.out.println(a + b);
    }
}
