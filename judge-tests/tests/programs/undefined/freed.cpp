// Uses the front of a queue after popping it, which now and then frees its block.
#include <cstdio>
#include <queue>

int main() {
    std::queue<int> queue;
    for (int i = 0; i < 1000; i++) queue.push(0);
    int sum = 0;
    while (!queue.empty()) {
        const int& front = queue.front();
        queue.pop();
        sum += front;  // here: heap-use-after-free
    }
    std::printf("%d\n", sum > 0 && sum < 0);
    std::fprintf(stderr, "%d\n", sum);
}
