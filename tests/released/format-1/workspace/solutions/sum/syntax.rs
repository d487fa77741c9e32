// Expect: CE
fn main() {
