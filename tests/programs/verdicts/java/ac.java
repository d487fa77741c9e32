import java.util.*;
public class Whatever {
    public static void main(String[] x) {
        Scanner in = new Scanner(System.in); int a = in.nextInt(), b = in.nextInt();
        System.out.println(a + b);
    }
}
