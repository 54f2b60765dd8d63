# As near as we can get to how it was played: Harald's levy in front, and English
# warriors sent forward to the fords.
format: 1
title: Where does the one recorded Fulford fall?
scenario: saga/fulford
command: run
trials: 2000
set:
  vikings.plan: levy-first
  english.plan: contest-fords
