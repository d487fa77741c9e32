// Each case names a fault, and the line that commits it ends with that name.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

struct Item { int value; };
int table[4];

int main() {
    char name[20];
    int n;
    if (scanf("%19s %d", name, &n) != 2) return 1;
    auto is = [&](const char* wanted) { return !strcmp(name, wanted); };
    std::vector<int> p(3), spare;
    spare.reserve(8);
    int local[3] = {};
    int* block = (int*)calloc(3, sizeof(int));
    Item* item = n ? new Item{1} : nullptr;
    int result = 0;
    if (is("vector")) result = p[n];  // vector
    if (is("negative")) result = p[n];  // negative
    if (is("spare")) result = spare[n];  // spare
    if (is("empty")) result = spare.back();  // empty
    if (is("global")) table[n] = 1;  // global
    if (is("stack")) result = local[n];  // stack
    if (is("heap")) result = block[n];  // heap
    if (is("freed")) delete item;
    if (is("freed")) result = item->value;  // freed
    if (is("null")) result = item->value;  // null
    if (is("overflow")) result = n + 1;  // overflow
    if (is("division")) result = 7 / n;  // division
    if (is("shift")) result = 1 << n;  // shift
    if (is("throw")) result = p.at(n);  // throw
    printf("%d\n", result + table[0]);
}
