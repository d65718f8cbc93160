<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE animals SYSTEM "animals.dtd" [<!ATTLIST see branch (a|b) #REQUIRED>]>
<animals>
  <question text="Big &amp; grey?">
    <yes><see branch="a"/></yes>
    <no><animal>c<![CDATA[a]]>&#116;</animal></no>
  </question>
  <!-- deep -->
  <branch id="a"><animal>whale</animal></branch>
</animals>
