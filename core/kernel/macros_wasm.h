// WebAssembly is a stack machine: Get pushes a register, an operation replaces its operands with its
// result, and Set pops into a register. R registers hold integers, F registers one float64, and
// V registers two. Offsets and strides are in bytes.

// ADDR pushes the address in p.
#define ADDR(p) Get p; I32WrapI64

// LOAD pushes the two numbers at p+offset.
#define LOAD(p, offset) ADDR(p); V128Load $(offset)

// AT pushes the address p+offset, for STORE: the assembler drops an offset given to V128Store.
#define AT(p, offset) ADDR(p); I32Const $(offset); I32Add

// STORE pops two numbers, then the address to write them to.
#define STORE V128Store $0

// ADVANCE adds a constant to p, and ADVANCE_BY adds a register.
#define ADVANCE(p, n) Get p; I64Const $(n); I64Add; Set p
#define ADVANCE_BY(p, r) Get p; Get r; I64Add; Set p

// TIMES multiplies the top of the stack by a constant.
#define TIMES(n) I64Const $(n); I64Mul

// DO … UNTIL_ZERO runs count times, which must be at least once, and leaves count at zero.
#define DO Loop
#define UNTIL_ZERO(count, step) ADVANCE(count, -(step)); Get count; I32WrapI64; BrIf $0; End

// WHILE_AT_LEAST … REPEAT runs for as long as step can be taken from count, and takes it.
#define WHILE_AT_LEAST(count, step) Block; Loop; Get count; I64Const $(step); I64LtS; BrIf $1; ADVANCE(count, -(step))
#define REPEAT Br $0; End; End

// NEXT_ROW sets next to the row after prev if the matrix has a row i, and otherwise to prev again.
// A strip that is too low thus computes its last row several times over, and needs no code of its own.
#define NEXT_ROW(next, prev, stride, i, height) \
	Get prev; Get stride; I64Add; \
	Get prev; \
	Get height; I64Const $(i); I64GtS; \
	Select; Set next
