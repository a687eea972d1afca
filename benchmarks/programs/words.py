"""Word recursion. A word is just its text here, and is never made a number or a symbol."""


def backwards(word):
    if word == "":
        return ""
    return backwards(word[1:]) + word[0]


def palindromes(n):
    return sum(str(each) == backwards(str(each)) for each in range(n, 0, -1))


print(palindromes(29999))
