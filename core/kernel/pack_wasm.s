#include "textflag.h"
#include "macros_wasm.h"

#define DST R0
#define STRIDE R1

#define SRC R2
#define WIDTH R3
#define ROWS R4
#define PANEL_SIZE R5
#define FROM R6
#define TO R7

// func packPanels(dst []float64, depth int, b []float64, ldb, rows, width int)
TEXT ·packPanels(SB), NOSPLIT, $0-80
	MOVD dst_base+0(FP), DST
	MOVD b_base+32(FP), SRC
	MOVD width+72(FP), WIDTH
	I64Load depth+24(FP); TIMES(32); Set PANEL_SIZE
	I64Load ldb+56(FP); TIMES(8); Set STRIDE

	DO
		MOVD SRC, FROM
		MOVD DST, TO
		MOVD rows+64(FP), ROWS
		DO
			AT(TO, 0); LOAD(FROM, 0); STORE
			AT(TO, 16); LOAD(FROM, 16); STORE
			ADVANCE_BY(FROM, STRIDE)
			ADVANCE(TO, 32)
		UNTIL_ZERO(ROWS, 1)

		ADVANCE(SRC, 32)
		ADVANCE_BY(DST, PANEL_SIZE)
	UNTIL_ZERO(WIDTH, 4)
	RET

#define ROW0 R2
#define ROW1 R3
#define ROW2 R4
#define ROW3 R5
#define HEIGHT R6
#define DEPTH R7
#define ALPHA F16

// PACK_ENTRY writes alpha times the next entry of row i, twice.
#define PACK_ENTRY(i, row) \
	AT(DST, 16*i); Get ALPHA; ADDR(row); F64Load $0; F64Mul; F64x2Splat; STORE; \
	ADVANCE(row, 8)

// func packStrip(dst, a []float64, lda, height, depth int, alpha float64)
TEXT ·packStrip(SB), NOSPLIT, $0-80
	MOVD dst_base+0(FP), DST
	MOVD a_base+24(FP), ROW0
	MOVD height+56(FP), HEIGHT
	MOVD depth+64(FP), DEPTH
	I64Load lda+48(FP); TIMES(8); Set STRIDE
	F64Load alpha+72(FP); Set ALPHA

	NEXT_ROW(ROW1, ROW0, STRIDE, 1, HEIGHT)
	NEXT_ROW(ROW2, ROW1, STRIDE, 2, HEIGHT)
	NEXT_ROW(ROW3, ROW2, STRIDE, 3, HEIGHT)

	DO
		PACK_ENTRY(0, ROW0)
		PACK_ENTRY(1, ROW1)
		PACK_ENTRY(2, ROW2)
		PACK_ENTRY(3, ROW3)
		ADVANCE(DST, 64)
	UNTIL_ZERO(DEPTH, 1)
	RET
