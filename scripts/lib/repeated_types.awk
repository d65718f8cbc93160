# Fails if two C++ files define a type of one name in one namespace. The linker would silently give
# both the same inline members. Needs the files as clang-format lays them out.
FNR == 1 { depth = 0 }

/^namespace .*\{$/ {
    ++depth
    scope[depth] = scope[depth - 1] ($2 == "{" ? FILENAME : $2) "::"
}

/^\} \/\/ namespace/ { --depth }

/^(class|struct|enum class) [A-Za-z]+( [^;]*)? \{/ {
    name = scope[depth] ($1 == "enum" ? $3 : $2)
    if (name in definedIn && definedIn[name] != FILENAME) {
        print FILENAME ":" FNR ": " name " is also defined in " definedIn[name]
        failed = 1
    }
    definedIn[name] = FILENAME
}

END { exit failed }
