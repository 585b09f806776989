// Leaks, has arrays of length zero and its own `new`, recurses deeply and takes 100 MB. It is
// right all the same.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

void* operator new(std::size_t) {
    static long long only_block[8];
    return only_block;
}

void operator delete(void*) noexcept {}

int depth(int left) {
    volatile int frame[8] = {};
    return left == 0 ? 0 : depth(left - 1) + frame[left % 8];
}

int main() {
    int n;
    std::scanf("%d", &n);
    int none[n - 5];
    int* volatile own = new int;
    delete own;
    std::vector<int> empty;
    std::memcpy(none, empty.data(), n - 5);
    volatile char* leaked = static_cast<char*>(std::malloc(100 << 20));
    for (int i = 0; i < 100 << 20; i += 4096) leaked[i] = 0;
    leaked = nullptr;
    std::printf("%d\n", depth(n * 600000));
}
