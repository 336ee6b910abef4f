#include "textflag.h"
#include "macros_wasm.h"

#define COUNT R0
#define X R1
#define Y R2
#define DST R3
#define SCALAR F16
#define SCALARS V0

#define COMBINE_PAIR(offset) \
	AT(DST, offset); LOAD(X, offset); Get SCALARS; LOAD(Y, offset); F64x2Mul; F64x2Add; STORE

#define ADVANCE_ALL(n) ADVANCE(DST, n); ADVANCE(X, n); ADVANCE(Y, n)

// func combine(dst, x []float64, alpha float64, y []float64)
TEXT ·combine(SB), NOSPLIT, $0-80
	MOVD dst_base+0(FP), DST
	MOVD dst_len+8(FP), COUNT
	MOVD x_base+24(FP), X
	MOVD y_base+56(FP), Y
	F64Load alpha+48(FP); Tee SCALAR; F64x2Splat; Set SCALARS

	WHILE_AT_LEAST(COUNT, 8)
		COMBINE_PAIR(0); COMBINE_PAIR(16); COMBINE_PAIR(32); COMBINE_PAIR(48)
		ADVANCE_ALL(64)
	REPEAT
	WHILE_AT_LEAST(COUNT, 1)
		ADDR(DST); ADDR(X); F64Load $0; Get SCALAR; ADDR(Y); F64Load $0; F64Mul; F64Add; F64Store $0
		ADVANCE_ALL(8)
	REPEAT
	RET

// func divide(x []float64, d float64)
TEXT ·divide(SB), NOSPLIT, $0-32
	MOVD x_base+0(FP), X
	MOVD x_len+8(FP), COUNT
	F64Load d+24(FP); Tee SCALAR; F64x2Splat; Set SCALARS

	WHILE_AT_LEAST(COUNT, 2)
		ADDR(X); LOAD(X, 0); Get SCALARS; F64x2Div; STORE
		ADVANCE(X, 16)
	REPEAT
	WHILE_AT_LEAST(COUNT, 1)
		ADDR(X); ADDR(X); F64Load $0; Get SCALAR; F64Div; F64Store $0
	REPEAT
	RET

#define BEST R2
#define GREATEST F16
#define MAGNITUDE F17

// func argMaxAbs(x []float64) int
TEXT ·argMaxAbs(SB), NOSPLIT, $0-32
	MOVD x_base+0(FP), X
	MOVD x_len+8(FP), COUNT
	MOVD X, BEST
	ADDR(X); F64Load $0; F64Abs; Set GREATEST

	DO
		ADDR(X); F64Load $0; F64Abs; Tee MAGNITUDE; Get GREATEST; F64Gt
		If
			Get MAGNITUDE; Set GREATEST
			MOVD X, BEST
		End
		ADVANCE(X, 8)
	UNTIL_ZERO(COUNT, 1)

	// The index is the distance from the start of x, in entries of 2³ bytes.
	Get SP
	Get BEST; I64Load x_base+0(FP); I64Sub; I64Const $3; I64ShrU
	I64Store ret+24(FP)
	RET
