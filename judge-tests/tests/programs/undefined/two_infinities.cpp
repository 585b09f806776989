// Adds two infinities, inside the standard library.
#include <cstdio>
#include <numeric>
#include <vector>

int main() {
    int n;
    std::scanf("%d", &n);
    std::vector<int> far(n, 2000000000);
    int sum = std::accumulate(far.begin(), far.end(), 0);  // here: signed integer overflow
    std::printf("%d\n", sum == 1);
}
