#include "textflag.h"
#include "macros_wasm.h"

#define COUNT R0
#define GROUP R1
#define STRIDE R2
#define WEIGHTS R3
#define DIMS R4
#define ENOUGH R5
#define MISSES R6
#define ROW R7
#define NEXT_WEIGHT R8
#define DIMS_LEFT R9
#define WEIGHT V4
#define ZEROS V5

// V0 to V3 hold f for the eight points of a group.
#define EACH_PAIR(step) step(V0, 0); step(V1, 16); step(V2, 32); step(V3, 48)

#define LOAD_WEIGHT ADDR(NEXT_WEIGHT); F64Load $0; F64x2Splat; Set WEIGHT
#define CLEAR(f, offset) Get ZEROS; Set f
#define ADD_TERM(f, offset) Get f; Get WEIGHT; LOAD(ROW, offset); F64x2Mul; F64x2Add; Set f

// TALLY adds the bias, and counts the lanes in which f ≥ 0 and label ≥ 0 disagree.
#define TALLY(f, offset) \
	Get f; Get WEIGHT; F64x2Add; Get ZEROS; F64x2Ge; \
	LOAD(ROW, offset); Get ZEROS; F64x2Ge; \
	V128Xor; I64x2Bitmask; I32Popcnt; I64ExtendI32U; \
	Get MISSES; I64Add; Set MISSES

// func scanMissGroups(points []float64, n int, w []float64, count, enough int) (misses, scanned int)
TEXT ·scanMissGroups(SB), NOSPLIT, $0-88
	MOVD points_base+0(FP), GROUP
	I64Load n+24(FP); TIMES(8); Set STRIDE
	MOVD w_base+32(FP), WEIGHTS
	MOVD w_len+40(FP), DIMS
	ADVANCE(DIMS, -1)
	MOVD count+56(FP), COUNT
	MOVD enough+64(FP), ENOUGH
	MOVD $0, MISSES
	I64Const $0; I64x2Splat; Set ZEROS

	WHILE_AT_LEAST(COUNT, 8)
		Get MISSES; Get ENOUGH; I64GeS; BrIf $1

		MOVD GROUP, ROW
		MOVD WEIGHTS, NEXT_WEIGHT
		MOVD DIMS, DIMS_LEFT
		EACH_PAIR(CLEAR)
		WHILE_AT_LEAST(DIMS_LEFT, 1)
			LOAD_WEIGHT
			EACH_PAIR(ADD_TERM)
			ADVANCE(NEXT_WEIGHT, 8); ADVANCE_BY(ROW, STRIDE)
		REPEAT

		LOAD_WEIGHT
		EACH_PAIR(TALLY)
		ADVANCE(GROUP, 64)
	REPEAT

	MOVD MISSES, misses+72(FP)
	Get SP
	Get GROUP; I64Load points_base+0(FP); I64Sub; I64Const $3; I64ShrU
	I64Store scanned+80(FP)
	RET
