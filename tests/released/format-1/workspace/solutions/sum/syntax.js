// Expect: CE
console.log(1 +;
