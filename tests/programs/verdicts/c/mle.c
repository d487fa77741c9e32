#include <stdio.h>
volatile char hoard[300 << 20];
int main(void) {
    int at;
    for (at = 0; at < 300 << 20; at += 512) hoard[at] = 1;
    puts("3");
}
