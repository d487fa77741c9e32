fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let total: i32 = line.split_whitespace().map(|word| word.parse::<i32>().unwrap()).sum();
    println!("{}", total);
}
