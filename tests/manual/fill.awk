# Usage: awk -v language=c -f fill.awk PAGE TEMPLATE
# Prints the template, with the page's next block in that language for each line `// block`.

NR == FNR {
    if (/^ *```/) {
        is_inside = ($1 == "```" language)
        if (is_inside) blocks[++count] = "#line " (FNR + 1) " \"" FILENAME "\""
    } else if (is_inside) {
        blocks[count] = blocks[count] "\n" $0
    }
    next
}

{ print /^ *\/\/ block$/ ? blocks[++used] : $0 }

END {
    if (used != count) {
        print "The page has " count " blocks of " language ", and the template has room for " used > "/dev/stderr"
        exit 1
    }
}
