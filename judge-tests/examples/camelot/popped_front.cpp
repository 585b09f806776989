// Wrong: it keeps a reference to the front of a queue, and uses that after pop().
//
// The method is right, and so as a rule are the answers. But pop() now and then frees the block
// that the reference points into. It takes --sanitize to see that.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>

const int FAR = 1000000;
const int DOWN[8] = {1, 2, 2, 1, -1, -2, -2, -1};
const int ACROSS[8] = {2, 1, -1, -2, -2, -1, 1, 2};

struct Square {
    int row, column;
};

int rows, columns;

// The earliest arrival on each square, for knights that set out at the given times.
std::vector<int> spread(std::vector<int> time) {
    std::queue<Square> queue;
    for (int i = 0; i < rows * columns; i++) {
        if (time[i] < FAR) queue.push({i / columns, i % columns});
    }
    while (!queue.empty()) {
        const Square& from = queue.front();  // Here is the mistake: this has to be a copy.
        queue.pop();
        int next = time[from.row * columns + from.column] + 1;
        for (int jump = 0; jump < 8; jump++) {
            int row = from.row + DOWN[jump], column = from.column + ACROSS[jump];
            bool is_on_board = 0 <= row && row < rows && 0 <= column && column < columns;
            if (is_on_board && next < time[row * columns + column]) {
                time[row * columns + column] = next;
                queue.push({row, column});
            }
        }
    }
    return time;
}

int main() {
    char letter;
    int row;
    std::cin >> rows >> columns >> letter >> row;
    std::vector<int> walk;
    for (int i = 0; i < rows * columns; i++) {
        int down = std::abs(i / columns - (row - 1));
        int across = std::abs(i % columns - (letter - 'A'));
        walk.push_back(std::max(down, across));
    }

    // For each meeting square: the knights' jumps, and the least that the king adds to them.
    std::vector<int> total(rows * columns), extra = walk;
    while (std::cin >> letter >> row) {
        std::vector<int> start(rows * columns, FAR);
        start[(row - 1) * columns + letter - 'A'] = 0;
        std::vector<int> alone = spread(start);
        for (int i = 0; i < rows * columns; i++) start[i] = alone[i] + walk[i];
        std::vector<int> with_king = spread(start);
        for (int i = 0; i < rows * columns; i++) {
            total[i] += alone[i];
            extra[i] = std::min(extra[i], with_king[i] - alone[i]);
        }
    }

    int best = FAR;
    for (int i = 0; i < rows * columns; i++) best = std::min(best, total[i] + extra[i]);
    std::cout << best << '\n';
}
