//go:build js && harness

#include "textflag.h"

// Each register is a chain of its own, so the processor always has something to start.
#define MULTIPLY(v) Get v; Get V14; F64x2Mul; Set v
#define ADD(v) Get v; Get V15; F64x2Add; Set v

// Every chain starts from a different number and ends in the result, so none can be left out.
#define START(v, from) Get from; Get V14; F64x2Add; Set v
#define SUM(v) Get v; F64x2Add

#define HALF_TURN(a, b, c, d, e, f, g, h) MULTIPLY(a); ADD(e); MULTIPLY(b); ADD(f); MULTIPLY(c); ADD(g); MULTIPLY(d); ADD(h)

// func multiplyAndAdd(turns int, one, zero float64) float64
TEXT ·multiplyAndAdd(SB), NOSPLIT, $0-32
	MOVD turns+0(FP), R0
	F64Load one+8(FP); F64x2Splat; Set V14
	F64Load zero+16(FP); F64x2Splat; Set V15
	START(V0, V15); START(V1, V0); START(V2, V1); START(V3, V2); START(V4, V3); START(V5, V4)
	START(V6, V5); START(V7, V6); START(V8, V7); START(V9, V8); START(V10, V9); START(V11, V10)

	Loop
		HALF_TURN(V0, V1, V2, V3, V6, V7, V8, V9)
		HALF_TURN(V4, V5, V0, V1, V10, V11, V6, V7)
		HALF_TURN(V2, V3, V4, V5, V8, V9, V10, V11)
		Get R0; I64Const $1; I64Sub; Tee R0; I32WrapI64; BrIf $0
	End

	Get SP
	Get V0; SUM(V1); SUM(V2); SUM(V3); SUM(V4); SUM(V5); SUM(V6); SUM(V7); SUM(V8); SUM(V9); SUM(V10); SUM(V11)
	F64x2ExtractLane $0
	F64Store ret+24(FP)
	RET
