// Wrong: the carrier picks the king up only on a shortest way to the meeting.
//
// A detour costs a knight at least two jumps, but it may save the king a longer walk.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

const int FAR = 1000000;

int main() {
    int rows, columns, row;
    char letter;
    std::cin >> rows >> columns >> letter >> row;
    const int squares = rows * columns;

    std::vector<int> walk(squares);
    std::vector<std::vector<int>> neighbours(squares);
    for (int a = 0; a < squares; a++) {
        walk[a] = std::max(std::abs(a / columns + 1 - row), std::abs(a % columns + 'A' - letter));
        for (int b = 0; b < squares; b++) {
            int product = (a / columns - b / columns) * (a % columns - b % columns);
            if (std::abs(product) == 2) neighbours[a].push_back(b);
        }
    }

    // For each meeting square: the knights' jumps, and the least that the king adds to them.
    std::vector<int> total(squares), extra = walk;
    while (std::cin >> letter >> row) {
        std::vector<int> queue = {(row - 1) * columns + letter - 'A'}, jumps(squares, FAR);
        jumps[queue[0]] = 0;
        // The king's least walk to a square on this knight's way.
        std::vector<int> nearest = walk;
        for (size_t next = 0; next < queue.size(); next++) {
            int from = queue[next];
            total[from] += jumps[from];
            extra[from] = std::min(extra[from], nearest[from]);
            for (int to : neighbours[from]) {
                if (jumps[to] == FAR) {
                    jumps[to] = jumps[from] + 1;
                    queue.push_back(to);
                }
                // Here is the mistake: only shortest ways count.
                if (jumps[to] == jumps[from] + 1) {
                    nearest[to] = std::min(nearest[to], nearest[from]);
                }
            }
        }
        for (int square = 0; square < squares; square++) {
            if (jumps[square] == FAR) total[square] = FAR;
        }
    }

    int best = FAR;
    for (int square = 0; square < squares; square++) {
        best = std::min(best, total[square] + extra[square]);
    }
    std::cout << best << '\n';
}
