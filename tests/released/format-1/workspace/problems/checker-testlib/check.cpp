#include "total.h"
int main(int, char** argv) { return total(argv[2]) == total(argv[3]) ? 0 : 1; }
