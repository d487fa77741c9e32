// Expect: RE
throw new Error("no pears");
