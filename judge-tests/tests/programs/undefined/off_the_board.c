// Reads the board before it checks the bounds.
#include <stdio.h>

volatile int board[8][8];

int main() {
    int column, sum = 0;
    scanf("%d", &column);
    sum += board[1][column + 3] && column + 3 < 8;  // here: index 8 out of bounds
    printf("%d\n", sum);
}
