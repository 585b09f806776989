// Indexes a vector past its size, but within its capacity.
#include <cstdio>
#include <vector>

int main() {
    int n;
    std::scanf("%d", &n);
    std::vector<int> v(9);
    v.resize(n);
    std::printf("%d\n", v[n]);  // here: index out of bounds
}
