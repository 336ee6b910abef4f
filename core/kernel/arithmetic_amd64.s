#include "textflag.h"

#define ROW0 R8
#define ROW1 R9
#define ROW2 R10
#define ROW3 R11
#define STRIDE AX
#define HEIGHT BX
#define WIDTH DX
#define DEPTH CX
#define STRIP SI
#define PANEL DI
#define PANEL_BYTES R12

// Y0 to Y3 hold a tile, a register to a row, and Y4 to Y7 hold the tile to its right.
#define B_LEFT Y8
#define B_RIGHT Y9
#define A Y10
#define PRODUCT Y11

// NEXT_ROW points at row i. Past the height it repeats the last row, as the strip does.
#define NEXT_ROW(row, above, i) \
	LEAQ (above)(STRIDE*1), row; \
	CMPQ HEIGHT, $i; \
	CMOVQLE above, row

#define LOAD_TILE(offset, r0, r1, r2, r3) \
	VMOVUPD offset(ROW0), r0; \
	VMOVUPD offset(ROW1), r1; \
	VMOVUPD offset(ROW2), r2; \
	VMOVUPD offset(ROW3), r3

#define STORE_TILE(offset, r0, r1, r2, r3) \
	VMOVUPD r0, offset(ROW0); \
	VMOVUPD r1, offset(ROW1); \
	VMOVUPD r2, offset(ROW2); \
	VMOVUPD r3, offset(ROW3)

// ADD_PRODUCT rounds twice, as every other machine does. A fused instruction would not.
#define ADD_PRODUCT(b, sum) \
	VMULPD b, A, PRODUCT; \
	VADDPD PRODUCT, sum, sum

#define UPDATE_ONE(i, left) \
	VBROADCASTSD (16*i)(STRIP), A; \
	ADD_PRODUCT(B_LEFT, left)

#define UPDATE_TWO(i, left, right) \
	UPDATE_ONE(i, left); \
	ADD_PRODUCT(B_RIGHT, right)

// func addTilesAVX(c []float64, ldc, height, width, depth int, strip, block []float64)
TEXT ·addTilesAVX(SB), NOSPLIT, $0-104
	MOVQ c_base+0(FP), ROW0
	MOVQ ldc+24(FP), STRIDE
	MOVQ height+32(FP), HEIGHT
	MOVQ width+40(FP), WIDTH
	MOVQ depth+48(FP), PANEL_BYTES
	MOVQ block_base+80(FP), PANEL
	SHLQ $3, STRIDE
	SHLQ $5, PANEL_BYTES

	NEXT_ROW(ROW1, ROW0, 1)
	NEXT_ROW(ROW2, ROW1, 2)
	NEXT_ROW(ROW3, ROW2, 3)

	// Tiles go in pairs, since the four sums of one would each wait for their last addition.
pair:
	MOVQ depth+48(FP), DEPTH
	MOVQ strip_base+56(FP), STRIP
	CMPQ WIDTH, $8
	JLT  single
	LOAD_TILE(0, Y0, Y1, Y2, Y3)
	LOAD_TILE(32, Y4, Y5, Y6, Y7)

	PCALIGN $32
pairStep:
	VMOVUPD (PANEL), B_LEFT
	VMOVUPD (PANEL)(PANEL_BYTES*1), B_RIGHT
	UPDATE_TWO(0, Y0, Y4)
	UPDATE_TWO(1, Y1, Y5)
	UPDATE_TWO(2, Y2, Y6)
	UPDATE_TWO(3, Y3, Y7)
	ADDQ $64, STRIP
	ADDQ $32, PANEL
	DECQ DEPTH
	JNZ  pairStep

	STORE_TILE(0, Y0, Y1, Y2, Y3)
	STORE_TILE(32, Y4, Y5, Y6, Y7)
	ADDQ $64, ROW0
	ADDQ $64, ROW1
	ADDQ $64, ROW2
	ADDQ $64, ROW3
	ADDQ PANEL_BYTES, PANEL
	SUBQ $8, WIDTH
	JMP  pair

single:
	TESTQ WIDTH, WIDTH
	JZ    done
	LOAD_TILE(0, Y0, Y1, Y2, Y3)

singleStep:
	VMOVUPD (PANEL), B_LEFT
	UPDATE_ONE(0, Y0)
	UPDATE_ONE(1, Y1)
	UPDATE_ONE(2, Y2)
	UPDATE_ONE(3, Y3)
	ADDQ $64, STRIP
	ADDQ $32, PANEL
	DECQ DEPTH
	JNZ  singleStep

	STORE_TILE(0, Y0, Y1, Y2, Y3)

done:
	VZEROUPPER
	RET

// func combineAVX(dst, x []float64, alpha float64, y []float64)
TEXT ·combineAVX(SB), NOSPLIT, $0-80
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ x_base+24(FP), SI
	MOVQ y_base+56(FP), DX
	VBROADCASTSD alpha+48(FP), Y0
	XORQ AX, AX
	MOVQ CX, BX
	ANDQ $-4, BX

fours:
	CMPQ    AX, BX
	JGE     ones
	VMULPD  (DX)(AX*8), Y0, Y1
	VADDPD  (SI)(AX*8), Y1, Y1
	VMOVUPD Y1, (DI)(AX*8)
	ADDQ    $4, AX
	JMP     fours

ones:
	CMPQ   AX, CX
	JGE    done
	VMULSD (DX)(AX*8), X0, X1
	VADDSD (SI)(AX*8), X1, X1
	VMOVSD X1, (DI)(AX*8)
	INCQ   AX
	JMP    ones

done:
	VZEROUPPER
	RET
