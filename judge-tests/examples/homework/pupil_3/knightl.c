/* It does not compile, so only its name tells its problem. */
int main(void) {
    return n;
}
