#include "textflag.h"
#include "macros_wasm.h"

// A row's additions must happen in order, so each waits for the last. Two rows, A and B, are
// therefore summed side by side for as long as both last. They come from the top and bottom halves
// of the strip, so that each reads one long run of memory, which the processor can fetch ahead.

#define ROWS R0
#define Y R1
#define STARTS R2
#define COLUMNS R3
#define VALUES R4
#define X R5
#define BOTH R6
#define B_Y R13
#define B_STARTS R14
#define HALF R15

#define A_COLUMN R7
#define A_VALUE R8
#define A_LEFT R9
#define A_SUM F16

#define B_COLUMN R10
#define B_VALUE R11
#define B_LEFT R12
#define B_SUM F17

// START pushes starts[i].
#define START(starts, i) ADDR(starts); I64Load32U $(4*(i))

// OPEN_ROW points at the first entry of the next row, counts its entries, and clears its sum.
#define OPEN_ROW(starts, column, value, left, sum) \
	START(starts, 0); TIMES(4); Get COLUMNS; I64Add; Set column; \
	START(starts, 0); TIMES(8); Get VALUES; I64Add; Set value; \
	START(starts, 1); START(starts, 0); I64Sub; Set left; \
	F64Const $0.0; Set sum

// TERM adds value[k]·x[column[k]] to sum.
#define TERM(k, column, value, sum) \
	Get sum; \
	ADDR(column); I32Load $(4*(k)); I32Const $3; I32Shl; ADDR(X); I32Add; F64Load $0; \
	ADDR(value); F64Load $(8*(k)); \
	F64Mul; F64Add; Set sum

#define TERMS(k) TERM(k, A_COLUMN, A_VALUE, A_SUM); TERM(k, B_COLUMN, B_VALUE, B_SUM)

// CLOSE_ROW adds the terms that are left, and stores the sum as the next entry of y.
#define CLOSE_ROW(y, starts, column, value, left, sum) \
	WHILE_AT_LEAST(left, 1); \
		TERM(0, column, value, sum); \
		ADVANCE(column, 4); ADVANCE(value, 8); \
	REPEAT; \
	ADDR(y); Get sum; F64Store $0; \
	ADVANCE(y, 8); ADVANCE(starts, 4)

// func csrRows(y []float64, starts, columns []int32, values, x []float64)
TEXT ·csrRows(SB), NOSPLIT, $0-120
	MOVD y_base+0(FP), Y
	MOVD y_len+8(FP), ROWS
	MOVD starts_base+24(FP), STARTS
	MOVD columns_base+48(FP), COLUMNS
	MOVD values_base+72(FP), VALUES
	MOVD x_base+96(FP), X

	Get ROWS; I64Const $1; I64ShrU; Set HALF
	Get HALF; TIMES(8); Get Y; I64Add; Set B_Y
	Get HALF; TIMES(4); Get STARTS; I64Add; Set B_STARTS

	WHILE_AT_LEAST(ROWS, 2)
		OPEN_ROW(STARTS, A_COLUMN, A_VALUE, A_LEFT, A_SUM)
		OPEN_ROW(B_STARTS, B_COLUMN, B_VALUE, B_LEFT, B_SUM)

		// BOTH is the shorter row's length, rounded down to a multiple of 4.
		Get A_LEFT; Get B_LEFT; Get A_LEFT; Get B_LEFT; I64LtS; Select; I64Const $-4; I64And; Set BOTH
		Get A_LEFT; Get BOTH; I64Sub; Set A_LEFT
		Get B_LEFT; Get BOTH; I64Sub; Set B_LEFT

		WHILE_AT_LEAST(BOTH, 4)
			TERMS(0); TERMS(1); TERMS(2); TERMS(3)
			ADVANCE(A_COLUMN, 16); ADVANCE(A_VALUE, 32)
			ADVANCE(B_COLUMN, 16); ADVANCE(B_VALUE, 32)
		REPEAT

		CLOSE_ROW(Y, STARTS, A_COLUMN, A_VALUE, A_LEFT, A_SUM)
		CLOSE_ROW(B_Y, B_STARTS, B_COLUMN, B_VALUE, B_LEFT, B_SUM)
	REPEAT
	WHILE_AT_LEAST(ROWS, 1)
		OPEN_ROW(B_STARTS, B_COLUMN, B_VALUE, B_LEFT, B_SUM)
		CLOSE_ROW(B_Y, B_STARTS, B_COLUMN, B_VALUE, B_LEFT, B_SUM)
	REPEAT
	RET
