#include "textflag.h"
#include "macros_wasm.h"

#define ROW0 R0
#define ROW1 R1
#define ROW2 R2
#define ROW3 R3
#define STRIDE R4
#define HEIGHT R5
#define WIDTH R6
#define DEPTH R7
#define STRIP R8
#define PANEL R9

// V0 to V7 hold the tile, two registers to a row.
#define B_LEFT V8
#define B_RIGHT V9
#define A V10

#define LOAD_ROW(row, left, right) \
	LOAD(row, 0); Set left; \
	LOAD(row, 16); Set right

#define STORE_ROW(row, left, right) \
	AT(row, 0); Get left; STORE; \
	AT(row, 16); Get right; STORE; \
	ADVANCE(row, 32)

// UPDATE_ROW adds one entry of the strip times one row of the panel to a row of the tile.
#define UPDATE_ROW(offset, left, right) \
	LOAD(STRIP, offset); Set A; \
	Get left; Get A; Get B_LEFT; F64x2Mul; F64x2Add; Set left; \
	Get right; Get A; Get B_RIGHT; F64x2Mul; F64x2Add; Set right

// UPDATE adds column l of the strip times row l of the panel to the tile: 32 flops for 6 loads.
#define UPDATE(l) \
	LOAD(PANEL, 32*l); Set B_LEFT; \
	LOAD(PANEL, 32*l+16); Set B_RIGHT; \
	UPDATE_ROW(64*l, V0, V1); \
	UPDATE_ROW(64*l+16, V2, V3); \
	UPDATE_ROW(64*l+32, V4, V5); \
	UPDATE_ROW(64*l+48, V6, V7)

// func addTiles(c []float64, ldc, height, width, depth int, strip, block []float64)
TEXT ·addTiles(SB), NOSPLIT, $0-104
	MOVD c_base+0(FP), ROW0
	MOVD height+32(FP), HEIGHT
	MOVD width+40(FP), WIDTH
	MOVD block_base+80(FP), PANEL
	I64Load ldc+24(FP); TIMES(8); Set STRIDE

	NEXT_ROW(ROW1, ROW0, STRIDE, 1, HEIGHT)
	NEXT_ROW(ROW2, ROW1, STRIDE, 2, HEIGHT)
	NEXT_ROW(ROW3, ROW2, STRIDE, 3, HEIGHT)

	DO
		LOAD_ROW(ROW0, V0, V1)
		LOAD_ROW(ROW1, V2, V3)
		LOAD_ROW(ROW2, V4, V5)
		LOAD_ROW(ROW3, V6, V7)

		MOVD depth+48(FP), DEPTH
		MOVD strip_base+56(FP), STRIP
		WHILE_AT_LEAST(DEPTH, 8)
			UPDATE(0); UPDATE(1); UPDATE(2); UPDATE(3)
			UPDATE(4); UPDATE(5); UPDATE(6); UPDATE(7)
			ADVANCE(STRIP, 8*64)
			ADVANCE(PANEL, 8*32)
		REPEAT
		WHILE_AT_LEAST(DEPTH, 1)
			UPDATE(0)
			ADVANCE(STRIP, 64)
			ADVANCE(PANEL, 32)
		REPEAT

		STORE_ROW(ROW0, V0, V1)
		STORE_ROW(ROW1, V2, V3)
		STORE_ROW(ROW2, V4, V5)
		STORE_ROW(ROW3, V6, V7)
	UNTIL_ZERO(WIDTH, 4)
	RET
