#!/usr/bin/env bash
# Sheets and marks through the commands. tests/web.sh has the round trip through the browser.
# shellcheck source=tests/script.sh
. "${srcdir:?}/tests/script.sh"
need pdftotext pdfinfo

# refused CAUSE ARGUMENTS...
refused() {
    "$PROJVIZ" "${@:2}" >out.txt 2>error.txt
    (($? == 2)) && grep -qF -- "$1" error.txt && [[ ! -s out.txt ]]
}

sheet() {
    "$PROJVIZ" export --homework ramp:middle,ramp:half -o sheet.pdf "$@" && pdftotext -layout sheet.pdf -
}

marks() {
    "$PROJVIZ" mark "$@" >marks.csv 2>summary.txt
}

odd_name='<b>@b{Élève} & 100%s'
sheet --student "$odd_name" >plain.txt
check "a sheet is A4, with a page for each problem" test "$(pdfinfo sheet.pdf | grep -cE '^Pages: +2$|595 x 842')" = 2
check "a name stays text" grep -qF "$odd_name" plain.txt
check "a sheet has room for working, and no answer" grep -q 'Your working' plain.txt
check "nothing on paper is dragged" not grep -qiE 'drag|Worked' plain.txt
check "a key has the worked answers" grep -q 'Worked answer' <(sheet --student "$odd_name" --key)
check "a sheet can be in French" grep -q 'problème 1 sur 2' <(sheet --student "$odd_name" --lang fr)
check "letter case changes no problem" diff <(sheet --student 'student 1' | grep -vi student) \
    <("$PROJVIZ" export --homework ramp:middle,ramp:half --student 'STUDENT1' -o other.pdf &&
        pdftotext -layout other.pdf - | grep -vi student) -w
check "an edition changes the problems" not cmp -s <(grep -v ramp: plain.txt) \
    <(sheet --student "$odd_name" --edition 2028 | grep -v ramp:)

check "--homework adds up" grep -q 'problem 3 of 3' <(sheet --student A --homework depth:gap)
check "a name that no font has is reported" grep -q 'want of a font' <(sheet --student $'\xf4\x8f\xbf\xb0' 2>&1)
check "and no other is" not grep -q 'want of a font' <(sheet --student "$odd_name" 2>&1)

check "a sheet needs a name" refused --student export --homework ramp -o x.pdf
check "a key needs homework" refused --homework export ramp --key -o x.pdf
check "a class page has no key" refused --key export --homework ramp --key -o x.html
check "a wrong challenge is named" refused "it has middle" export --homework ramp:mid --student A -o x.pdf
check "a list parted by a space is explained" refused commas export --homework ramp depth --student A -o x.pdf
check "mark needs files" refused FILE mark

"${builddir:?}/tests/homework/write-class" ramp:middle,ramp:half 4
head -c 150 'Student 1.txt' >cut.txt
check "the others are marked beside bad files" marks Student* cut.txt missing.txt /dev/zero . sheet.pdf
check "each file has its row" diff <(cut -d , -f 2-5,7 marks.csv | tr -d '\r') - <<'END'
ramp:middle,ramp:half,total,tries,status
1,1,2,4,marked
1,1,2,6,marked
0,0,0,6,marked
1,1,2,2,marked
,,,,damaged
,,,,foreign
,,,,foreign
,,,,unreadable
,,,,unreadable
END
check "the teacher is told of them" grep -q 'Not marked: 5' summary.txt
check "with nothing to mark, it fails" not marks cut.txt

marks Student*
check "the table is the same in French" cmp marks.csv <(LANGUAGE=fr "$PROJVIZ" mark Student* 2>/dev/null)
check "-o writes the table" cmp marks.csv <("$PROJVIZ" mark Student* -o saved.csv 2>/dev/null && cat saved.csv)
check "-o spares a hand-in" refused .csv mark -o Student*
"$PROJVIZ" mark Student* >/dev/full 2>error.txt
check "a full disk is an error" test $? = 2

# Student 2 of "write-class all 2". If this fails, a challenge poses other problems than students' files answer.
marks "$srcdir/tests/homework/format-1.txt"
check "a stored hand-in keeps its marks" grep -q ',29,87,.*,marked,' marks.csv

"$builddir/tests/homework/write-class" all 1
marks 'Student 1.txt'
check "all is every challenge" diff <(head -n 1 marks.csv | grep -oE '\w+:\w+') \
    <("$PROJVIZ" list | cut -d ' ' -f 1 | xargs -n 1 "$PROJVIZ" list | grep ^Challenges | grep -oE '\w+:\w+')
finish
