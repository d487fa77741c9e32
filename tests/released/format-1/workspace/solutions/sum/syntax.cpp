// Expect: CE
int main() { return }
