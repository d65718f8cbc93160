# Sorts C++ files into units, whose files can be compiled as one and so read their headers once.
# Give it every header of the project, then the files, as clang-format lays them out. It prints a
# line for each unit, with tabs between its files.
#
# Two files that each keep one name to themselves go into different units. A file whose own name
# is also a header's stays alone, since its neighbours might call the wrong one.
BEGIN { mostFiles = 24 }

FNR == 1 {
    isHeader = FILENAME ~ /\.hpp$/
    isPrivate = 0
    if (!isHeader) files[++fileCount] = FILENAME
}

/^namespace \{$/ { isPrivate = 1 }
/^\} \/\/ namespace$/ { isPrivate = 0 }

/^[A-Za-z[]/ && !/^(namespace|using namespace|using enum|template|public:|private:|protected:)/ {
    if (isHeader) inHeader[declaredName($0)] = 1
    else if (isPrivate || /^(static|const|constexpr|using|class|struct|enum) |^int main\(/)
        names[FILENAME] = names[FILENAME] " " declaredName($0)
}

# A neighbour's use of such a name would hide that this file has none.
/^using [A-Za-z_:]+;|^namespace [a-z_]+ =/ { isAlone[FILENAME] = 1 }

# Empty for a member of a class, and for a macro.
function declaredName(line) {
    while (gsub(/<[^<>]*>|\[\[[a-z_]*\]\]/, "", line)) continue
    sub(/( final)?( ?[({=;[]| : ).*/, "", line)
    sub(/.*[ *&]/, "", line)
    return line ~ /::|^[A-Z_][A-Z_]+$/ ? "" : line
}

function fits(unit, own,    at) {
    for (at in own)
        if ((unit, own[at]) in taken) return 0
    return size[unit] < mostFiles
}

END {
    for (file = 1; file <= fileCount; ++file) {
        split(names[files[file]], own, " ")
        for (at in own)
            if (own[at] in inHeader) isAlone[files[file]] = 1
        if (files[file] in isAlone) {
            print files[file]
            continue
        }
        for (unit = 1; !fits(unit, own); ++unit) continue
        for (at in own) taken[unit, own[at]] = 1
        ++size[unit]
        members[unit] = members[unit] (size[unit] > 1 ? "\t" : "") files[file]
    }
    for (unit = 1; unit in members; ++unit) print members[unit]
}
