### English. Every other file here has the same messages with the same values.
### Commands, notation (8H-9S) and the keys' letters stay as they are in every language.

language-name = English

## Cards and moves. "Home" is a card's foundation.

rank-name =
    { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] { $rank } of clubs
        [D] { $rank } of diamonds
        [H] { $rank } of hearts
       *[S] { $rank } of spades
    }
step-onto = { $card } onto { $host }
step-empty = { $card } to an empty column
step-column = { $card } to column { $column }
step-home = { $card } home

## What happened

title-deal = Deal { $deal }
title-daily = Daily { $date } (deal { $deal })
title-board = Your own board
title-of-game = { $game }: { $title }
title-daily-short = Daily, { $date }
date = { $day } { $month } { $year }
month-name =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[other] Dec
    }
move-count =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }, after one move.
       *[other] { $title }, after { $count } moves.
    }
moved =
    { $count ->
        [0] { $step }.
        [one] { $step }, carrying one card.
       *[other] { $step }, carrying { $count } cards.
    }
turned-up = { $card } turns up in column { $column }.
went-home =
    { $count ->
        [one] { $cards } goes home.
       *[other] { $cards } go home.
    }
many-went-home = { $count } cards go home.
undone = Took back { $step }.
restarted = Back at the start. Redo brings your moves back.
won =
    { $count ->
        [one] You won in one move and { $time }.
       *[other] You won in { $count } moves and { $time }.
    }
stuck-no-moves = No moves are left. Undo, or start a new deal.
stuck-shuttling = No way forward: cards can only shuttle between twins. Undo, or start a new deal.
stuck-shuttling-alaska = No way forward: cards can only shuttle to and fro. Undo, or start a new deal.
can-finish = The rest is a formality.
given-up = { $title } is given up. Winning it later still counts as a win.

## Lines: what was tried in one game

line-in-play = In play: { $reach }
line-branch = From move { $number }, { $step }: { $reach }
line-reach = { $moves }, { $hidden } face down
line-named = { $card } named at move { $number }; { $reach }
line-renames = In this line you named { $card } in place of { $other }.
line-won = { $moves }, won
went-to-line =
    { $count ->
        [one] Went to the end of that line, after one move.
       *[other] Went to the end of that line, after { $count } moves.
    }

## What stands, and what is offered. Four offers may share a phone's width.

arrived-resumed = You had begun this game, so here it is as you left it.
arrived-left = The game that you left is kept.
arrived-gave-up = The game that you last played counts as a loss unless you come back and win it.
arrived-elsewhere =
    { $count ->
        [0] { $title } is in play on your other device.
        [one] { $title } is in play on your other device, after one move.
       *[other] { $title } is in play on your other device, after { $count } moves.
    }
showing = Move { $number } of { $count }: { $step }
sign-winnable = Winnable
sign-unwinnable = Not winnable
sign-unknown = Undecided
sign-thinking = Thinking…
badge-not-counted = Not counted
badge-replay = Replay
badge-given-up = Given up
offer-play-hint = Play it
offer-show-move = Show the move
offer-show-plan = Whole plan
offer-earlier = Earlier
offer-later = Next step
offer-show-me = Show me a win
offer-pause = Pause
offer-go-on = Go on
offer-next-move = Next move
offer-stop = Stop
offer-rewind = Take me back
offer-why = Why?
offer-why-next = Next
offer-why-begin = Step through it
offer-undo = Undo
offer-restart = Restart
offer-new = New deal
offer-review = Review
offer-finish = Finish
offer-back = Back to my last game
offer-afresh = Start afresh
offer-continue = Continue
offer-give-up = Give up
offer-coach = Keep coaching

## Where a card can go. A host is a card that it could lie on.

needs-host =
    { $colour ->
        [red] { $card } needs a red { $rank }.
       *[black] { $card } needs a black { $rank }.
    }
needs-empty-column = { $card } needs an empty column.
needs-card = { $card } needs { $host }.
needs-either = { $card } needs { $first } or { $second }.
needs-card-or-column = { $card } needs { $host } or an empty column.
can-go-home = { $card } can go home.
column-is-empty = There is one.
column-is-empty-alaska = A column is empty.
host-free = { $card } is free in column { $column }.
host-buried =
    { $count ->
        [one] { $card } is under one card in column { $column }.
       *[other] { $card } is under { $count } cards in column { $column }.
    }
host-same-column = { $card } is in the same column.
hosts-face-down =
    { $count ->
        [one] The other is still face down.
       *[other] Both are still face down.
    }
host-home = { $card } is home.
host-face-down = { $card } is still face down.

## Refusals

refusal-face-down = { $card } is not face up.
refusal-already-home = { $card } is already home, and stays there.
refusal-covered = { $card } is covered by other cards.
refusal-same-column = { $card } is already in that column.
refusal-not-a-king = Only a King goes in an empty column.
refusal-no-empty-column = No column is empty.
refusal-not-next = { $first } must go home before { $card }.
refusal-no-move = It has no move now.
refusal-card-has-no-move = { $card } has no move.
refusal-several-moves = { $card } has more than one move.
refusal-choices = Choose one of { $moves }.
refusal-empty-column = Column { $column } is empty.
refusal-none-fits = No face-up card in column { $column } fits on { $host }.
refusal-no-king = Only a King goes in an empty column, and column { $column } shows none.
refusal-several-fit = More than one card in column { $column } can go there.
refusal-unknown-card = A card turns up in column { $column }. Which is it?
not-turned-up = { $card } cannot be the card that turns up.
turns-up-next = { $card } goes home, and another card turns up in column { $column }. Which is it?
turned-up-instead = Which card turned up in column { $column }, if not { $card }?
seen-in-column = It is face up in column { $column }.
seen-at-home = It is home already.
nothing-named = You have not named a card in this game yet.
correct-in-text = To change a card that came with the table or its record, put it right in that text and open it again.
turns-up-under = Move { $cards } to the foundations too. Then a card turns up in column { $column }. Which is it?
mend-which = Then an earlier card was entered wrongly. Which card turned up?
mend-in-column = Which card really lies in column { $column }, where { $card } is shown?
mend-at-home = Which card really went to the foundations, where { $card } is shown?
mend-seen = { $card } cannot lie there.
mend-not-at-home = With { $card } in place of { $wrong }, a foundation has a gap. Undo until { $wrong } is back in its column, and put it right there.
mend-unplayed = { $step } is not allowed, so it was not played.
real-moves = Also move your real cards: { $steps }.
real-moves-back = If you moved your real cards, put them back: { $steps }.
real-home = { $cards } to the foundations
real-face-down = { $card } face down
real-as-shown = Lay your real cards out as they are shown.
real-game-over = The game is over: there is no way forward, and it cannot be won.
coach-started = The coach plays along, so a win will count as helped.
coach-stopped = The coach has stopped. Ask for a hint to bring it back.
coach-needs-real-table = The coach plays along only at a real table. Ask for a hint instead.
table-untitled = This table names no game, so it is played as Yukon; for { $game }, add the line "Rules: { $game }".
not-named = { $card } is not a card that you named. Those are: { $cards }.
corrected = { $card } takes the place of { $wrong }.
corrected-taking-back =
    { $count ->
        [one] A later move no longer fits, and is taken back.
       *[other] { $count } later moves no longer fit, and are taken back.
    }
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
cannot-finish = The game is not ready to finish by itself yet.
no-game = There is no game yet. Start one first.
no-such-game = There is no such game.
no-such-rules = There is no game "{ $text }". The games are: { $names }.
not-in-kpat = KPat does not have { $game }, so it could not open this game. Save a game record instead.
no-such-line = The game has no such line.
nothing-to-give-up = Only an unfinished game can be given up.
no-earlier-game = There is no earlier game to go back to.
no-such-move = The game stops at move { $count }.
one-source = Give only one of "deal", "text" and "data".
bad-request = That is not a request: { $cause }.
unknown-field = The field "{ $name }" is not part of this command, and was ignored.
no-first-part = That file was interrupted. Start it again.
bad-setting = "{ $name }" can be one of: { $values }.
no-such-setting = There is no setting "{ $name }". The settings are: { $names }.
outdated = The position changed before the answer was ready.

## Other windows and storage

stale = Another window changed this game, so that was not played. This one has caught up.
caught-up = Another window changed this game. This one has caught up.
cannot-save = Warning: cannot save ({ $cause }). You can play on, but new moves will be lost when you quit. The file is { $place }
cannot-read = Warning: cannot read { $place } ({ $cause }). It is left as it is, and you can play on.
saving-again = Saving works again, and nothing was lost.
saving-aside = Your moves are going to a spare copy, because another Yukon is holding your games or this one's file cannot be used. Nothing is lost: the two will be merged.
later-release = Warning: a later release of Yukon wrote { $place }. It is left as it is.
file-gone = Warning: the file of your last game is missing: { $place }
damaged = Warning: a damaged file was set aside. It is kept as { $place }
damaged-recovered =
    { $count ->
        [0] Warning: a saved game was damaged, and only its start was recovered. The file is kept as { $place }
        [one] Warning: a saved game was damaged, and one move was recovered. The file is kept as { $place }
       *[other] Warning: a saved game was damaged, and { $count } moves were recovered. The file is kept as { $place }
    }

## Faults in text

on-line = line { $line }: { $problem }
fault-too-large = The input is too large: the limit is 16 MB.
fault-too-many-moves = Too many moves: the limit is 100,000.
fault-not-text = This is a binary file, not a game of Yukon. If it is text, save it as UTF-8.
fault-encoding = This line is not in UTF-8. Save the file as UTF-8, and open it again.
fault-unknown-line = "{ $text }" is not understood. If it is only a remark, start it with #.
fault-may-name-game = "{ $text }" may name a game. In its place, write "Rules: Yukon", "Rules: Russian" or "Rules: Alaska".
fault-may-name-order = "{ $text }" may give an order for the cards. Write each column from its most buried card, and take these words out.
fault-may-name-program = "{ $text }" may name another program, and each deals its numbers differently. Take these words out, and write 172 for KPat's deal or pysol:172 for PySolFC's.
fault-may-name-count = "{ $text }" may say which cards lie face down. Show that in the columns, and take these words out.
fault-counted-and-named = This number may count face-down cards, but all 52 cards are named.
fault-beside-table = "{ $text }" stands to the right of the seventh column. Give the foundations a line of their own, such as "Foundations: 2C AH", or leave them out if they are empty.
read-as-table =
    { $count ->
        [0] Read as { $game }, with no card face down.
        [one] Read as { $game }, with one card face down.
       *[other] Read as { $game }, with { $count } cards face down.
    }
read-as-deal = Read as { $game }, deal { $deal }.
read-as-moves =
    { $count ->
        [one] One move follows.
       *[other] { $count } moves follow.
    }
fault-no-game = There is no game here. A game needs a line such as "Deal: 172", or the seven columns of a board.
fault-not-a-card = "{ $text }" is not a card. Cards are written like 8H, TS or 10♠.
fault-not-a-move = "{ $text }" is not a move. Moves are written like 8H-9S, KD-E or 2C-F.
fault-not-a-deal = "{ $text }" is not a deal. Deals are written like 172, pysol:32001, russian:172, daily or daily:2026-12-25.
fault-not-a-range = "{ $text }" is not a range. Ranges run upward, like 1..1000 or pysol:32000..41999.
fault-no-such-deal = There is no deal "{ $text }". These numbers run from 1 to { $last }.
fault-doubled = { $card } appears twice
fault-doubled-on-line = { $card } appears twice, on line { $line }
fault-doubled-on-lines = { $card } appears twice, on lines { $first } and { $second }
fault-missing =
    { $count ->
        [one] { $cards } is missing.
       *[other] { $cards } are missing.
    }
fault-unknown-count = { $unknown } cards are written <??>, but { $absent } cards are not named. The two counts must agree.
fault-extra-column = This is an eighth column, and a board has seven.
fault-few-columns = A board has seven columns, and this has { $count }. Write - for an empty column.
fault-column-order = Column { $column } should come here.
fault-face-down-on-top = A face-down card lies on a face-up one. Write each column from its most buried card.
fault-bracket = A bracket has no partner. A face-down card is written like <8H>.
fault-unclear-face-down = It is not clear which of these cards lie face down.
fault-unclear-order = The count comes after the cards, so it is not clear which end of this column is on top.
fault-unlike-a-deal = The cards do not come to 52. Column { $column } has { $down } face down and { $up } face up, where a fresh deal has { $dealtdown } and { $dealtup }.
face-down-form = If they lie face down, start each column with a mark for each, or with their count: <??> <??> KH JS, or (2) KH JS.
fault-unclear-row = The lines seem to run across the columns, but it is not clear which column each card of this one is in. Put - in each gap, or turn the table.
fault-other-json = This is JSON, perhaps another solver's. Those differ in which end of a pile comes first and in how a card is face down, so Yukon does not guess.
board-form = Write a line for each of the seven columns, most buried card first, with a face-down card as <9H>, or <??> if it is not known: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = The last <??> of this column is uncovered, so it is face up. Name that card.
fault-second-foundation = { $card } is the second foundation of its suit. Give only each suit's top card.
fault-second-game = A second deal or board starts here. A file holds one game.
fault-unknown-format = This release does not know the format "{ $text }". A later one may.
fault-other-rules = This is a game of "{ $text }", not of Yukon, Russian or Alaska.
fault-two-rules = The rules are given as both { $first } and { $second }.
fault-illegal-move = Move { $number }, { $step }, is illegal: { $reason }
fault-json = This Yukon file is damaged or cut short at line { $line }, so nothing was read.
fault-not-ours = This JSON file holds neither a game of Yukon nor a history. If it is another solver's board, Yukon does not guess at its order or its face-down cards.
fault-history-too-large = The history is too large: the limit is 1 GB, about a million games.
fault-later-release = A later release of Yukon wrote this file, and this one cannot read it.
no-move-recovered = No move could be recovered from the damaged file, so it was not opened.
some-moves-recovered = Warning: the file is damaged. Only the moves that the rules accept were read.

## Other programs' files

place-line = line { $line }
place-byte = byte { $byte }
import-too-large = The file is too large: it passes 16 MB or 100,000 moves, or holds more than a game can.
import-other-game = This is a saved game of { $name }, not of Yukon, Russian or Alaska.
import-no-cards = The saved game has no cards in it.
import-cut-short = The file is cut short at { $place }.
import-damaged = The file is damaged at { $place }: "{ $text }" does not belong there.
import-bad-deck = The cards at { $place } are not one full deck: { $problem }
import-impossible = The cards at { $place } lie in a way that no game leads to.
import-illegal-move = Move { $number } at { $place }, { $step }, is illegal: { $reason }
import-partial = Warning: { $cause } Only what comes before that was read (moves: { $count }).
import-position-only = Warning: { $cause } The saved position was opened without its moves.
import-not-the-deal = Warning: the file names deal { $deal } but holds other cards, so the game has no number.
import-ace-sent-home = { $card } has gone home, because an uncovered Ace always does here.
import-ace-moved = After move { $number }, { $card } was put on a column. Here an uncovered Ace goes home and stays there, so that move was left out.
import-taken-back = Move { $number } takes { $card } back from its foundation, which is not allowed here, so the game starts from the position after it.
not-one-game = This file holds statistics or many games, not one game. Import it instead.
imported-history = Games added: { $count } of the { $total } in the file.
imported-merged = Games here that it brought up to date: { $count }.
imported-known = The others were here already.
imported-moved = The table now shows where the other copy had got to.
imported-other-lines = Your own moves are among the lines tried.
imported-unsaved = Games that could not be stored: { $count }.
import-cannot-save = Cannot save ({ $cause }). Import the file again once that is put right. The place is { $place }
imported-damaged =
    { $count ->
        [one] Warning: game { $id } in the file is damaged. Only what is sound in it was read.
       *[other] Warning: { $count } games in the file are damaged, the first being { $id }. Only what is sound in them was read.
    }
imported-later = Warning: games that a later release of Yukon wrote were left out: { $count }.
imported-broken = Warning: the file is damaged or cut short at line { $line }. Only the games before that were read.
cannot-export = Your games cannot be read, so no copy was made.
export-incomplete = Warning: games that could not be read are missing from this copy: { $count }.
imported-kpat = Added KPat's statistics: { $played } played, { $won } won.
imported-pysol = Added PySolFC's statistics: { $played } played, { $won } won.
imported-pysol-of = Added PySolFC's statistics for { $game }: { $played } played, { $won } won.
import-not-found = Found no statistics of { $program } in the usual places under { $place }. If you have its file { $name }, give that to yukon import.
import-several-installs = { $program } is installed in more than one way. One may be a copy of another, so only the one with the most games counts.
import-several-players = The file holds the games of { $count } players, which are counted together.
imported-nothing = These statistics hold no games that are not counted already.

## The solver

verdict-winnable = Yes, you can still win. (This looks at the face-down cards.)
verdict-unwinnable = No, this game can no longer be won. (This looks at the face-down cards.)
verdict-never = It never could, however it was played.
verdict-unknown = The solver could not decide within its budget.
amended = The table is put right, and the game goes on.
amended-from-here = The table is put right, and the game goes on from here. Undo cannot go back past this.
not-a-real-table = Only a real table can be put right: a board whose face-down cards were not given.
needs-every-card = The solver needs every card to tell whether a game can be won, and the face-down ones are not known. A hint works without them.
kpat-needs-every-card = KPat needs every card, and the face-down ones are not known.
never-winnable = This game could never be won, so there is nowhere to go back to.
rewind-not-needed = You can still win from here, so nothing was taken back. This looked at the face-down cards, so it counts as help.
would-peek = A review looks at the face-down cards, so it counts as help.
would-peek-again = Choose Review again to go on.
peeked = This review looked at the face-down cards, so it counts as help.
rewound =
    { $count ->
        [one] Took back { $step }, which lost the game. From here you can win.
       *[other] Took back { $count } moves, to before { $step } lost the game. From here you can win.
    }
solution = Here is a win in { $count } moves. (This looks at the face-down cards.)
stopped = Stopped. It is your move.
not-counted = The past game keeps its result, and this try is not counted.
preview-start = The start.
preview-move = Move { $number }: { $step }.
playing-on =
    { $number ->
        [0] Playing on from the start.
       *[other] Playing on from move { $number }.
    }

## The coach

hint = Hint: { $step }. { $reason }
hint-won = The game is won.
hint-look-home = A card can go home without any risk.
hint-look =
    { $count ->
        [one] Look at column { $column }: one move turns up a card there.
       *[other] Dig in column { $column }: a plan of { $count } moves turns up a card there.
    }
hint-step = Step { $number } of { $count }: { $step }.
hint-step-effect = { $effect }.
hint-chance = Chance of a win: { $chance }.
hint-chance-winnable = Chance of a win, if the deal is winnable: { $chance }.
hint-avoids = { $step } lost the game, so this hint avoids it.
hint-beware = Beware: { $step } lost the game when you played it before.
hint-safe-home = It is safe at home: no card can need it any more.
hint-turns-up = Turns up a card in column { $column }.
hint-prepares = { $effect }, in a plan of { $count } moves that turns up a card in column { $column }.
hint-wins =
    { $count ->
        [one] Wins the game.
       *[other] Every card is known, and this wins in { $count } moves.
    }
hint-no-way-forward = There is no way forward: no more cards can turn up, and the game cannot be won. This only plays it out.
hint-no-way-found = The coach sees no way forward, though it cannot rule one out.
effect-frees-host = Frees the { $host } for the { $card }
effect-frees-for-home = Frees the { $card } to go home
effect-empties = Empties column { $column } for the { $card }
effect-builds = Lets the { $card } follow it home
effect-separates = Carries the { $host } off the { $card } that needs it
effect-rearranges = Rearranges the columns

## The daily and its calendar

daily-done = The daily of { $date } is done.
daily-won-before = You have won this daily already.
daily-won-late = Won late: it goes in the calendar, but not in the streak.
daily-streak =
    { $count ->
        [one] Daily streak: 1 day.
       *[other] Daily streak: { $count } days.
    }
daily-next = The next daily comes at midnight, in { $wait }.
daily-next-utc = The next daily comes at midnight UTC, in { $wait }.
daily-is-ready = Today's daily is ready to play.
daily-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-play = Play
daily-see = See the game
daily-try = try { $number }
daily-share-title = { $game } Solitaire daily, { $date }
daily-share-streak = { $count } days in a row
daily-share-command = Play it: yukon play { $deal }
daily-no-help = No help
daily-no-help-or-undo = No help, no undo
daily-help = With help: { $kinds }
daily-help-hint = hints
daily-help-verdict = the solver's verdict
daily-help-solution = a win shown
daily-help-file = moves from a file
daily-help-other = other advice
daily-other-deal = This is not the deal of the daily of { $date }, so it opens as an ordinary game.
fault-not-a-day = "{ $text }" is not a month or a day. Write them like 2026-12, 2026-12-25 or russian:2026-12.
badge-past-day = Past day
badge-future-day = Future day
daily-to-come = The daily of { $date } is still to come. A win in it counts from that day.
calendar-title = { $game } dailies
calendar-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[other] December
    } { $year }
calendar-weekdays = Mo Tu We Th Fr Sa Su
calendar-streak = Streak
calendar-best-streak = Best streak
calendar-all-won = Dailies won
calendar-won = Won
calendar-won-late = Won late
calendar-unfinished = Unfinished
calendar-missed = Missed
calendar-open = Not played yet
calendar-earlier = Month before
calendar-later = Month after
key-calendar = Daily calendar
key-copy-result = Copy result
key-copied = Copied
screen-calendar-key = Press # for the calendar, and for a result to share.
screen-result-copied = Copied, if this terminal allows it. "yukon calendar DATE" prints it too.
plain-calendar-missed = Missed: { $days }.
plain-calendar-run = { $first } to { $last }
plain-calendar-commands = Type daily and a date to play it, such as daily { $date }. share and a date reads its result, and calendar and a month reads that month.
plain-daily-won = Type share for a result to pass on, or calendar.
plain-nothing-to-share = The daily of { $date } is not won yet, so it has no result to share.
page-calendar = Dailies
page-share-result = Share result
page-result = Your result
page-result-by-hand = The result is selected. Copy it from there.

## The review

review-title = Review
review-won = You won in { $count } moves, and the win was never lost on the way.
review-still-winnable = No move so far has lost this game: it can still be won.
review-never-winnable = This game could never be won, however it was played. It was not your fault.
review-better = { $better } would have kept the win.
review-better-first = { $better } would have kept the win, and made your move safe.
review-better-keeps = From the position before it, { $lesson }. { $better } would have kept the win.
review-better-plan = From the position before it, { $lesson }. That takes { $count } moves, starting with { $better }.
review-coach-move = From those cards, the coach would have played { $step }.
review-certain = It was a mistake: every card was known.
review-mistake = It was a mistake that the face-up cards warned of.
review-bad-luck = It was bad luck: the face-up cards did not clearly warn of it.
review-close-call = It was a close call. By the coach's estimate your chance fell from { $before } to { $after }, but trial games found the move no clearly worse than its own.
review-figures = Of { $count } ways that the hidden cards might lie, play by rules of thumb wins { $advised } after { $step }, and { $played } after your move.
review-as-advised = It was bad luck: from the face-up cards, the coach would have played the same.
review-next = Next, move { $number }: { $step }
review-next-losing = Next, the losing move ({ $number }): { $step }
review-end = The end
review-won-after-all = You won in { $count } moves.
review-winnable-after-all = This game can still be won.
review-undone-loss = On the way you took back a line that was lost, by move { $number }, { $step }.
review-chance = Chance of a win, from the face-up cards
review-chances-suppose = The chances suppose a winnable deal, though few Russian deals are.
review-choice = Your choice
review-luck = Luck of a turn-up
review-moments = Moments that mattered
review-undone = Lines that you took back
review-face-up = Face up
undone-line = From move { $number }, { $step } ({ $moves }): { $truth }
undone-lost = lost by move { $number }, { $step }.
undone-too-late = the game was lost already.
undone-winnable = it could still have been won.
undone-unknown = the solver cannot tell.
moment-choice = Move { $number }, { $step }. { $grade }
moment-luck = Move { $number }. { $luck }
grade-inaccuracy = An inaccuracy: your chance fell from { $before } to { $after }.
grade-mistake = A mistake: your chance fell from { $before } to { $after }.
grade-blunder = A blunder: your chance fell from { $before } to { $after }.
luck-good = A lucky turn-up took your chance from { $before } to { $after }.
luck-bad = An unlucky turn-up took your chance from { $before } to { $after }.
comment-chance = Chance of a win: { $chance }.
comment-better =
    { $count ->
        [0] Better: { $moves }.
        [one] Better: { $moves }, and one more move.
       *[other] Better: { $moves }, and { $count } more moves.
    }
comment-habit = Remember: { $habit }.
comment-way =
    { $count ->
        [0] The win goes: { $moves }, then { $last }.
        [one] The win goes: { $moves }, one more move, then { $last }.
       *[other] The win goes: { $moves }, { $count } more moves, then { $last }.
    }

## Why a game is lost. A card is stuck if it never leaves the card that it lies on.

why-peeks = (This looks at the face-down cards.)
why-winnable = It is not lost: it can still be won.
why-won = It is not lost: it is won.
why-hidden-card = { $card } (face down in column { $column })
why-stuck = { $card } is stuck for good: it { $wait }.
why-never-home = { $card } can never go home: { $wait }.
why-in-turn = In turn, { $waits }.
why-card-waits = { $card } { $wait }
why-link = { $card } { $wait }.
why-columns-kept = Every column holds a stuck card: { $cards }.
why-not-home = Nor can it go home before { $card }, which is { $place }.
why-not-before = Nor can it go home before { $card }.
why-not-home-covered = Nor can it go home, with { $under } stuck on top of it.
wait-host =
    { $colour ->
        [red] needs a red { $rank }, but { $bars }
       *[black] needs a black { $rank }, but { $bars }
    }
wait-same-hosts =
    { $colour ->
        [red] needs a red { $rank } too
       *[black] needs a black { $rank } too
    }
wait-only-host = needs { $host }, which is { $place }
wait-other-host = could only move to { $host }, which is { $place }
wait-either-host = needs { $low } or { $high }, but { $bars }
wait-queen-or-column = needs { $queen } or an empty column, but { $bars }
wait-off = must get off { $host } so that { $host } can go home, and { $need }
wait-same-column = needs an empty column too
wait-not-before = nor can it go home before { $card }
wait-both = { $need }; { $home }
wait-not-home = nor can it go home before { $card }, which is { $place }
wait-not-home-covered = nor can it go home, with { $under } stuck on top of it
wait-column = needs an empty column, but none can be emptied
wait-taken-column = needs an empty column, but { $king } has taken one and no other can be emptied
wait-follows = it must follow { $card }, which is { $place }
wait-covered = { $under } is stuck on top of it
wait-home = can leave only by going home after { $card }, which is { $place }
wait-home-covered = can leave only by going home, but { $under } is stuck on top of it
bar-two = { $first }, and { $second }
bar-home = { $card } is home
bar-both-home = both are home
bar-taken = { $under } has taken { $card }
bar-buried = { $card } is { $place }
bar-both = both are { $place }
bar-columns = no column can be emptied
bar-taken-column = { $king } has taken the last column that could be emptied
place-home = home
place-carried = stuck on top of it
place-carried-by = stuck on top of it, carried there by { $card }
place-under = trapped under { $under }
place-under-it = trapped under it
place-face-down = face down under { $under }
place-face-down-under-it = face down under it
place-deep-in-column = face down in column { $column } under { $under }
why-closed =
    { $count ->
        [one] Move { $number }, { $step }, shut it in.
       *[other] Move { $number }, { $step }, closed this circle of { $count } cards that wait for each other.
    }
why-closed-at-start =
    { $count ->
        [one] { $card } has been shut in from the start.
       *[other] This circle of { $count } cards that wait for each other was there from the start.
    }
why-circle = In all, { $count } cards wait for each other.
why-lost-by = Move { $number }, { $step }, lost the game.
why-never = This game could never be won.
why-needs-one = Sooner or later a win needs { $step }.
why-needs-either = Sooner or later a win needs { $first } or { $second }.
why-needs-any = Sooner or later a win needs one of these moves: { $steps }.
why-rivals = { $first } and { $second } compete for { $host }, and a win needs one of them there.
why-rival-kings = { $first } and { $second } compete for an empty column, and a win needs one of them there.
why-but-then = But then { $stuck }
why-but-first = But that needs { $steps } first, and then { $stuck }
why-but-stuck = But then { $card } is stuck for good.
why-and-then = After that it needs { $step }, which leaves { $card } stuck for good.
why-either-way = If { $first } comes first, { $one } is stuck for good; if { $second } does, { $other } is.
why-same-way = However play goes on from there, { $card } gets stuck for good: there are { $count } cases.
why-any-way = However play goes on from there, some cards get stuck for good: there are { $count } cases.
why-case = Case { $number } of { $count }: { $moves }. Now { $story }
why-two-moves = { $step } and later { $then }
why-after-implied = { $moves } (which needs { $steps } first)
why-only-case = After { $moves }, { $story }
why-link-number = { $number } of { $count }: { $story }
why-many = There is no short reason: it takes many cases.
no-such-part = The reason has no such part.
why-contrast = Move { $number }, { $step }, lost the game: from the position before it, { $lesson }.
lesson-keeps-host = a win keeps { $host } for { $card }
lesson-keeps-in-play = a win keeps { $host } in play for { $card }
lesson-keeps-column = a win keeps the empty column for { $card }
lesson-elsewhere = a win plays { $step } instead
lesson-home = a win sends { $card } straight home instead
lesson-host-home = a win sends { $card } home instead of covering it
lesson-first = a win plays { $step } first, which makes that move safe
lesson-every-win = { $lesson }, and every win puts it there

## Puzzles

title-puzzle = Puzzle { $number }
title-own-puzzle = From your own game
puzzle-goal = Turn up a card in { $count } moves.
puzzle-right =
    { $count ->
        [one] Right. One move to go.
       *[other] Right. { $count } moves to go.
    }
puzzle-wrong = { $step } leaves no way in { $count } moves.
puzzle-no-verdict = A puzzle need not be won.
puzzle-taken-back = Try again from here.
puzzle-nudge-column = Dig in column { $column }. Moves to go: { $count }.
puzzle-nudge-card = The card to move is the { $card }.
puzzle-nudge-move = Play { $step }.
puzzle-solution = The solution: { $steps }.
puzzle-solved = Solved!
puzzle-solved-helped = Solved, with a nudge.
puzzle-solved-late = Solved in the end.
puzzle-shown = That is the solution.
puzzle-rating = Your rating is { $rating } ({ $change }).
puzzle-own = You made a mistake here. Find a better move.
puzzle-own-again = That is { $step }, as in your game. There is a better move.
puzzle-own-wrong = { $step } gives away too much of your chance.
puzzle-idle = That does no harm, but the choice is still to be made.
puzzle-own-then = In your game you played { $played }. The coach plays { $better }.
puzzle-own-returns = This one will come back.
offer-try-again = Try again
offer-nudge = Nudge
offer-solution = Solution
offer-next-puzzle = Next puzzle
offer-own-mistake = My mistakes
offer-puzzle-progress = Progress
offer-leave-puzzle = My game
puzzle-has-no-number = A mistake of your own has no number, so it can only be played.
no-puzzle = No puzzle is on the table.
no-such-puzzle = "{ $text }" is not a puzzle. They are numbered from 1, as in puzzle:17.
no-mistake-due = No mistake of yours is due. Those that a review finds come back here.
imported-puzzles = Puzzle results and mistakes added: { $count }.
imported-no-puzzles = Warning: some puzzle results in the file are damaged, or from a later release, and were left out.
puzzles-title = Puzzles
puzzles-intro = Turn up a card in the fewest moves, from the face-up cards alone. Mistakes that your reviews find come back here too. Your game waits as it is.
puzzles-lately =
    { $count ->
        [one] Your first puzzle moved your rating by { $change }.
       *[other] Your last { $count } puzzles moved your rating by { $change }.
    } You are on puzzles of { $length } moves.
puzzles-rating = Rating
puzzles-best-rating = Best rating
puzzles-solved = Solved unaided
puzzles-solved-lately = Of the last ten
puzzles-mistakes-due = Own mistakes due
puzzles-mistakes-mended = Own mistakes mended

## The rules

rules-title = The rules
rules-goal = Send all 52 cards home: each suit to its foundation, from Ace up to King. Only an uncovered card can go home, and it never comes back.
rules-building = A card goes on an uncovered card that is one rank higher and of the other colour: a red 8 on a black 9.
rules-building-russian = A card goes only on the next higher card of its own suit, when that is uncovered: 8♥ on 9♥.
rules-building-alaska = A card goes on the next higher or next lower card of its own suit, when that is uncovered: 8♥ on 9♥ or on 7♥. A King can go on its Queen, and a 2 on its Ace, but never a King on an Ace or an Ace on a King.
rules-any-card = Any face-up card can move, however deep it lies. It carries every card on top of it along, in order or not.
rules-turning = A face-down card turns up when it is uncovered, and an uncovered Ace goes home at once.
rules-turning-alaska = A face-down card turns up when it is uncovered. An Ace waits for you to send it home, since its 2 may need it first.
rules-kings = Only a King, with whatever it carries, goes in an empty column. There is no stock.
in-short-yukon = Build down in alternating colours.
in-short-russian = Build down in the same suit.
in-short-alaska = Build up or down in suit. You send Aces home.

## The strategy guide. Its figures are those of docs/internals/coach.md.

guide-title = How to win
guide-intro = These six habits win 64 deals in 100 from the face-up cards alone. A host is a card that another can go on. Twins, such as 8♥ and 8♦, share their two hosts.
guide-intro-russian = These habits were measured in Yukon. Russian has no twins, and there a card is always safe at home.
guide-intro-alaska = These habits were measured in Yukon. In Alaska there are no twins, and a card is safe at home only if the rest of its suit can follow it at once.
guide-1-title = Make no move without a purpose
guide-1 = A move that can wait should wait. After the next card turns up, you may need its host for something better. Making every move in sight costs 45 wins in 100.
guide-2-title = Plan all the way to a turn-up
guide-2 = Pick a card that lies on a face-down one, and work backwards. Where are its hosts? What lies on them, and where can that go? Looking just one move ahead costs 30 wins in 100.
guide-3-title = Dig where the pile is deepest
guide-3 = Of two plans, prefer the one that digs into more face-down cards. Ignoring that costs 6 wins in 100.
guide-4-title = Think of the twin
guide-4 = Before you take the last free host, ask whether the card's twin still needs it. A twin that is face down does. Not asking costs 5 wins in 100.
guide-5-title = Don't rush cards home
guide-5 = A card at home can be nobody's host. It is safe there once both cards that could go on it are home. Sending every card at once costs 3 wins in 100.
guide-6-title = Let an empty column wait
guide-6 = Move a King there only as part of a plan, since another King may need it more. This is the smallest gain of the six.

## Settings

settings-title = Settings
setting-auto_home = Send safe cards home
setting-winnable_only = Deal only winnable games
setting-difficulty = Difficulty
setting-rules = Game
setting-live_verdict = Winnable sign (looks at face-down cards)
setting-language = Language
setting-theme = Theme
setting-four_colour = Four-colour deck
setting-animations = Animations
setting-ascii = ASCII only
setting-large_marks = Large ranks and suits
setting-left_handed = Left-handed layout
setting-mark_movable = Mark cards that can move
setting-sounds = Sounds
setting-haptics = Haptics
setting-hide_clock = Hide the clock
setting-back = Card backs
setting-felt = Felt
value-on = On
value-off = Off
value-any = Any
value-yukon = Yukon
value-russian = Russian
value-alaska = Alaska
value-easy = Easy
value-medium = Medium
value-hard = Hard
value-auto = Automatic
value-dark = Dark
value-light = Light
value-mountains = Mountains
value-aurora = Aurora
value-lattice = Lattice
value-plain = Plain
value-green = Green
value-blue = Blue
value-wine = Wine
value-slate = Slate

## Statistics

stats-title = Statistics
stats-played = Played
stats-won = Won
stats-won-without-help = Won without help
stats-won-with-help = Won with help
stats-lost = Lost
stats-streak = Current streak
stats-best-streak = Best streak
stats-best-time = Best time
stats-fewest-moves = Fewest moves
stats-win-rate = Win rate
stats-unfinished = Unfinished
stats-best-time-without-help = Best time without help
stats-fewest-moves-without-help = Fewest moves without help
stats-played-elsewhere = Played in other programs
stats-won-without-undo = Won without undo
stats-accuracy = Accuracy
stats-won-easy = Easy deals won
stats-won-medium = Medium deals won
stats-won-hard = Hard deals won
won-of-played = { $won } of { $played }
accuracy = Accuracy { $accuracy }
stats-tally = Won { $won } of { $played }. Streak: { $streak }.
stats-new-best-time = That is your best time.
percent = { $share }%
stats-played-in-kpat = Played in KPat
stats-empty = No finished games yet.
stats-other-games = Also played: { $games }. See them with: yukon stats --rules { $example }
stats-period =
    { $count ->
        [one] Games by day
       *[other] Games in each { $count } days
    }
history-title = Past games
result-won = Won
result-lost = Lost
result-unfinished = Unfinished
stats-in-period = From { $date }: won { $won } of { $played }, { $helped } with help.

## The command line

cannot-open = Cannot read { $place }: { $cause }.
change-not-saved = The change could not be saved.
give-up-which = Only your own games can be given up: the current one, or past:N from "yukon history".
unfinished-none = You have no unfinished games.
needs-terminal = The full-screen game needs a terminal. For pipes and screen readers, use: yukon play --plain
survey-counts = Deals: { $deals }. Won: { $won }. Lost: { $lost }. Unknown: { $unknown }.
survey-share = Share won: { $share }% (95% interval: { $low }% to { $high }%).
survey-proofs = Verdicts with a checked proof: { $certified }. Proofs refused: { $uncertified }.
survey-uncertified = The proof for deal { $deal } was refused, so its verdict counts as unknown.
proof-holds = { $name } { $verdict }: the proof holds.
proof-none = The verdict is unknown, so no proof was written. Try more --nodes or --memory.
proof-cannot-write = Cannot write { $place }: { $cause }.
proof-would-replace-game = { $place } is the game itself. Choose another file for the proof.
proof-too-large = This is larger than { $megabytes } MB, the limit for a proof.
proof-not-a-proof = This is not a proof. Write one with: yukon solve GAME --proof FILE
proof-unsupported = This proof is in a later format, or for other rules.
proof-other-game = This proof is for a game of { $theirs }, and the position is one of { $ours }.
proof-cut = The proof is cut short: its last line is not "End".
proof-other-position = This proof is for another position.
proof-unreadable = Line { $line } of the proof cannot be read.
proof-illegal-move = The move on line { $line } of the proof is not legal.
proof-does-not-follow = The claim on line { $line } of the proof does not follow.
proof-no-conclusion = The proof stops short of its verdict.
review-losing-move = the losing move
typed-no-moments = No single move changed much.
typed-none-unfinished = No game is unfinished.
typed-no-lines = No move has been tried yet.

## The plain dialogue

plain-welcome = Type a move such as 8h 9s, or help. Each column is read from its most buried card.
plain-help =
    To move: 8h 9s puts the 8 of hearts on the 9 of spades. kd e moves a King to an empty column. 2c f sends a card home. 8h alone plays its only move. 2 4 moves from column 2 to column 4.
    To look: board. A number from 1 to 7 reads that column. home. moves lists the legal moves. where 8h says where its hosts lie. status. rules.
    To play: undo, redo, restart, finish, pause, quit. Every move is saved, and lines lists all that you tried.
    For another game: new and deal 172 give this one up, as do give up, and yukon, russian or alaska, which choose the game. daily and paste leave it unfinished. back returns to the game before, and unfinished lists the others.
    For advice from the face-up cards: nudge says where to look, hint gives the move, and plan all of its steps. play takes it. guide reads how to win.
    These look at the face-down cards: verdict says if you can still win, and why says why not. rewind goes back to where you could. solution shows a win. review finds the losing move.
    After a review: moments, undone for the lines taken back, reason, at 5, from 5, and face up.
    For a puzzle, which leaves this game as it is: puzzle, puzzle 17 or puzzle mine. puzzles reads your progress.
    At a real table: paste takes its cards, and you are asked for each that turns up. correct, or correct 7h, puts a wrong name right. coach gives a hint after every move, until coach off.
    Also: stats, calendar, share, history, record, settings. To change a setting: set difficulty easy.
plain-puzzles = Type puzzle for the next, puzzle 17 for that one, or puzzle mine for a mistake of your own.
plain-unknown = "{ $text }" is not a move or a command. Type help for the list.
plain-home = Home: { $cards }.
plain-not-offered = That is not on offer just now. Type help for the list.
plain-nothing-home = No card is home.
plain-column =
    { $count ->
        [0] Column { $column }: { $cards }.
       *[other] Column { $column }: { $count } face down, then { $cards }.
    }
plain-empty-column = Column { $column }: empty.
plain-move-count =
    { $count ->
        [0] There is no legal move.
        [one] There is one legal move.
       *[other] There are { $count } legal moves.
    }
plain-status = { $title }. Moves: { $count }. Time: { $time }.
plain-mark = This game is marked: { $mark }.
plain-sign = { $sign }. (This looks at the face-down cards.)
plain-offers =
    { $count ->
        [0] Type { $last }.
       *[other] Type { $others } or { $last }.
    }
plain-no-hint = There is no hint to play. Type hint for one.
plain-confirm = Give this game up? It counts as a loss unless you come back and win it. Type yes or no.
plain-kept = Nothing was given up.
plain-name-the-card = Type the card, such as 7h. which lists those that it may be, and cancel leaves all as it is.
plain-not-listed = If your card is shown elsewhere on the table, type correct.
plain-may-be = It may be: { $cards }.
plain-cancelled = Nothing has changed.
plain-pasting = Reading a game. End it with an empty line.
plain-showing = Press Enter or type next for each move, and stop to take over.
plain-review-stage = After move { $number }: { $hidden } face down, { $home } home.
plain-review-commands = Type at { $number } to read the board after that move, or from { $number } to play on from there.
plain-better-plan = The better plan: { $steps }
plain-moments-commands = Type moment and its number to go to one.
plain-has-undone = Lines taken back: { $count }. Type undone to list them.
plain-undone-commands = Type undone and its number to review one. review comes back to the line that stands.
plain-no-undone = No line was taken back.
plain-has-reason = Type reason to hear every part of why it is lost.
plain-no-review = Type review first.
plain-no-such-row = The review has nothing with that number. Type moments or undone for the lists.
plain-face-down = Face down in column { $column }: { $cards }.
plain-none-face-down = No card is face down.
plain-unknown-card = an unknown card
plain-history-commands = Type review or open, and a game's number.
plain-unfinished-commands = Type continue or give up, and a game's number.
plain-lines-commands = Type line and its number to go to the end of one.
plain-no-such-line = There is no such line. Type lines for the list.
plain-more = Type more for the rest.
plain-no-more = There is no more to read.

## The full-screen game. The keys' labels share one line, so they are short.

key-undo = Undo
key-redo = Redo
key-restart = Restart
key-lines = Lines you tried
key-lines-short = Lines
key-go-to-line = Go to its end
key-finish = Finish
key-hint = Hint
key-verdict = Can I still win?
key-verdict-short = Winnable?
key-rewind = Take me back
key-solution = Show me
key-review = Review
key-new = New deal
key-daily = Daily deal
key-choose-game = Choose a game
key-next-game = Next game
key-go-to = Go to a deal
key-last-game = The game before
key-unfinished = Unfinished games
key-history = Past games
key-statistics = Statistics
key-settings = Settings
key-help = Help
key-menu = Menu
key-quit = Quit
key-close = Close
key-choose = Choose
key-change = Change
key-leave = Leave it
key-stay = Keep playing
key-give-up = Give it up
key-deal = Deal
key-earlier = Earlier
key-later = Later
key-next-moment = Next moment
key-moments = Moments
key-face-down = Face down
key-play-on = Play on from here
key-play = Play
key-cancel = Cancel
key-name-card = That card
key-correct = Wrong card
key-earlier-card = An earlier card
key-not-listed = My card is not here
key-coach = Coach
key-stop-coach = Stop coach
screen-welcome = Any face-up card can move, with all that lies on it. Click or drag one, use the arrow keys, or type a move such as 8h 9s.
screen-typed-q = Press q again to quit, or go on with a Queen's suit: c, d, h or s.
screen-put-back = Put { $card } back.
screen-thinking = Thinking...
screen-too-small = This window is too small. Yukon needs { $needs }, and it is { $has }.
screen-moves = Moves { $count }
screen-time = Time { $time }
screen-time-paused = Paused { $time }
screen-sign = { $sign } (peeks)
screen-setting-bell = Bell at a refusal or a win
screen-peeks = looks at face-down cards
screen-more = more
screen-menu-title = Menu
screen-help-title = How to play
screen-help-moving = Moving a card
screen-help-mouse = Mouse: drag it, or click it and then its place. One click plays a card's only move. A right click only shows its hosts.
screen-help-arrows = Arrow keys: Enter picks and puts down. Tab finds a card that can move.
screen-help-typing = Typing: 8h 9s, kd e (empty), 2c f (home), 8h or 2 4 (columns), then Enter.
screen-help-marks = Marks: ● in hand, ◄ its place, ○ a buried host, • just turned, → can move.
screen-help-advice = Advice: ▼ dig here, 2→ moves second, ◄2 its place, ! named, ↓ face down.
screen-help-keys = Keys
screen-leave-title = Leave this game?
screen-give-up-title = Give this game up?
screen-leave = It counts as a loss unless you come back and win it. It stays in your past games.
screen-go-to = Type a number such as 172 (as in KPat), or pysol:32001, russian:172, alaska:172 or daily:2026-12-25.
screen-which-card = Which card?
screen-better-plan = Better, as numbered on the cards: { $steps }
screen-undone-line = Taken back
screen-standing-line = Back to the line that stands
screen-won-title = Well played

## The browser game: starting it

page-serving = Serving the game until you press Ctrl-C. If no browser shows it, open that address. Every move is saved.
page-no-browser = No browser could be opened. Open the address yourself.
page-port-taken = Port { $port } is taken. If Yukon is running already, open http://127.0.0.1:{ $port }/ in a browser. Otherwise choose another port with --port, or let --port 0 find a free one.
page-cannot-listen = Cannot use port { $port }: { $cause }. Choose another with --port.
page-no-key = This browser needs Yukon's key. Run "yukon web", and open the address that it prints, key and all.
page-key-not-kept = Cannot keep the key in { $place }: { $cause }. The address will be different next time.
page-stopped-unsaved = Yukon stopped before it could save your last moves.
page-server-gone = Yukon is not answering. Your game is saved: run "yukon web" again, and play on.
page-engine-failed = Something went wrong. Your game is saved: reload the page to play on.
page-storage-failed = This browser is not saving your games: its storage is full, switched off or not answering. You can play on, and keep a copy under Share and files.
page-update-ready = A new version is ready. Your game stays as it is.
page-update-waits = A new version is ready. You can update once your moves are saved.
page-storage-later = A newer Yukon has your games, so this one cannot save. Save a copy, then close Yukon's tabs and open it again.
page-update = Update
page-not-answering = Yukon is not answering yet. What you did will be played when it does.
page-reload = Reload

## The browser game: buttons. The first six share a phone's width, so keep them short.

page-new = New
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-verdict = Can I win?
page-menu = Menu
page-rewind = Take me back
page-why = Why is it lost?
page-show-me = Show me a win
page-finish = Finish
page-restart = Restart
page-review = Review
page-puzzles = Puzzles
page-statistics = Statistics
page-lines = Lines tried
page-unfinished = Unfinished games
page-share = Share and files
page-settings = Settings
page-help = How to play
page-close = Close
page-dismiss = Put away
page-next-move = Next move
page-previous-move = Previous move

## The browser game: the table

page-moves = Moves: { $count }
page-won = You won
page-thinking = Thinking…
page-which-card = Which card turns up?
page-not-that-card = Not the { $card }?
page-correct-table = Edit the table as it lies
page-correct = Correct a card
page-correct-another = Or correct another card
page-not-listed = My card is not here
page-coach = Start the coach
page-stop-coach = Stop the coach
page-edits-wait = Finish editing the table

## The browser game: for screen readers

page-table = Card table
page-table-help = Arrow keys move between cards. Enter plays a card's best move. Space picks a card up. T reads the table. The question mark lists every key.
page-column = Column { $column }, { $hidden } face down
page-column-empty = Column { $column }, empty
page-foundations = Foundations
page-foundation = Foundation, up to { $card }
page-foundation-empty = Foundation, waiting for { $card }
page-card-load = carrying { $count }
page-card-uncovered = uncovered
page-card-movable = can move
page-picked-up = Picked up { $card }. Choose a column, or F for home.
page-put-down = Put { $card } back.
page-no-such-column = The columns are 1 to 7. F sends the card home, and Esc puts it back.

## The browser game: the lesson

page-lesson-buried = In Yukon any face-up card can move, even a buried one, and all that lies on it comes along. Tap the J♥, or drag it onto the Q♠.
page-lesson-king = The load came too, and a card turned up. That is your aim. Only a King goes in an empty column: move the K♦ there.
page-lesson-home = Each suit goes home in order, from Ace to King. The 9♣ is uncovered now, so send it home.
page-lesson-done = That is Yukon. There is no stock: turn up every card, and send all four suits home.
page-lesson-buried-russian = In Russian a card goes only on the next higher card of its own suit. Any face-up card can move, with all that lies on it. Tap the J♥, or drag it onto the Q♥.
page-lesson-buried-alaska = In Alaska a card goes on the next higher or lower card of its own suit. Any face-up card can move, with all that lies on it. Tap the J♥, or drag it onto the 10♥.
page-lesson-home-alaska = Each suit goes home in order, from Ace to King. Here an Ace waits for you, since its 2 may need to lie on it. Send the A♣ home.
page-lesson-done-russian = That is Russian. There is no stock: turn up every card, and send all four suits home.
page-lesson-done-alaska = That is Alaska. There is no stock: turn up every card, and send all four suits home.
page-lesson-keys = With keys: Enter plays the lit card, and the arrows go from card to card.
page-lesson-hint = Move the lit card to the green place.
page-lesson-skip = Skip the lesson
page-lesson-play = Play
page-lesson = Learn by playing

## The browser game: a new game

page-new-game = New game
page-leaving-loses = With this deal, your present game counts as a loss, unless you come back and win it.
page-fresh-deal = Deal
page-daily-deal = Today's deal
page-from-deal = Deal number
page-any-deal = Any, or one such as 172
page-from-elsewhere = From a file or text
page-from-text = Board text or a game record
page-start = Start

## The browser game: entering a real table
page-real-table = At a real table
page-editor-how = Tap a rank, then a suit. Most buried card first.
page-editor-keys = Type 8H or 10S. Arrows move, Backspace erases, + and - count the face-down cards, and Enter starts.
page-editor-to-go = { $count } to go
page-editor-whole = All 52 cards
page-editor-clear = Clear
page-editor-as-it-lies = As it lies now. Tap any card.
page-editor-new = New table
page-editor-discard = Discard
page-editor-kept = Your edits are kept, and count once you press Play on.
page-editor-play-on = Play on
page-editor-in-play = This starts another game.
page-editor-erase = Erase
page-editor-rank-first = Choose a rank first
page-editor-place = Column { $column }, card { $number }
page-editor-add = Add a card to column { $column }
page-editor-home = Tap the rank of this foundation's top card.
page-editor-home-C = Foundation of clubs
page-editor-home-D = Foundation of diamonds
page-editor-home-H = Foundation of hearts
page-editor-home-S = Foundation of spades
page-editor-down = face down
page-editor-down-minus = Fewer face down in column { $column }
page-editor-down-plus = More face down in column { $column }
page-editor-up = face up
page-editor-up-minus = Fewer face up in column { $column }
page-editor-up-plus = More face up in column { $column }
page-editor-taken = The { $card } is already in column { $column }.
page-editor-at-home = The { $card } is already home.
page-editor-bring = Move it here
page-editor-doubled = The { $card } is both home and in a column.
page-editor-too-few = That is { $count } cards of 52. Enter the rest, or check how many are face down and home.
page-editor-too-many = That is { $count } cards, not 52. Check how many are face down in each column.
page-editor-bare = Column { $column } has no face-up card. Turn its top card up, and enter it.
page-editor-ace = The Ace in column { $column } goes home at once. Put it there, and enter the card that turns up.

## The browser game: links and files

page-links = Links
page-link-deal = This deal, from the start
page-link-game = This game, with your moves
page-copy = Copy
page-send = Share
page-copied = Copied.
page-copy-by-hand = The link is selected. Copy it from there.
page-export = Save a file
page-export-record = Game record
page-export-board = Board text
page-export-kpat = Game for KPat
page-export-history = All my games
page-import = Bring games in
page-open-file = Open a file
page-open-file-note = A record, a board, all your games, or a save or statistics from KPat or PySolFC. You can also drop it on the table.
page-file-unreadable = The file "{ $name }" could not be read.

## The browser game: keeping games on a phone

page-may-be-cleared = This browser may clear your games if you stay away. Install Yukon, or save a copy.
page-starts-empty = Did you play in Safari? Its games do not come here by themselves.
page-save-copy = Save a copy
page-install = Install
page-install-why = Installed, Yukon opens like an app, and the browser is far less likely to clear your games.
page-install-by-menu = Look in the browser's menu for "Install" or "Add to Home Screen". If it has neither, save a copy now and then.
page-iphone = On an iPhone or iPad
page-iphone-copy = Copy your games with the button below, since the app starts with none.
page-iphone-add = Tap the browser's Share button, then "Add to Home Screen".
page-iphone-paste = Open Yukon from the Home Screen, and paste your games under Share and files.
page-copy-games = Copy my games
page-paste-games = Paste my games
page-paste-note = In Safari, choose Share and files, Install, Copy my games. Then paste them here.
page-no-clipboard = The clipboard could not be used. A saved file does the same job.

## The browser game: settings, statistics and the review

page-settings-play = Play
page-game-is-next = It starts with your next new deal.
page-settings-look = Appearance
page-over-time = Over time
page-more-games = Show more
page-unfinished-note = None of these counts as a loss unless you give it up.
page-none-unfinished = You have no unfinished games.
page-give-up-question = Count it as a loss?
page-keep-game = Keep it
page-lines-note = A new move after an undo starts another line, and every line is kept.
page-go-to-line = Go there
page-show-cards = Show the cards
page-line-played = Back to the line played
page-see-table = Table
page-see-summary = Summary
page-turning-point = Turning point
page-play-on = Play on from here

## The browser game: help

page-controls = Moving cards
page-controls-pointer = Tap a card for its best move, or drag it. To choose without dragging, press and hold it, or right-click it, and then tap where it should go.
page-controls-lights = While you hold a card, green shows where it can go. A dashed blue edge shows a card that it could lie on, once that is uncovered.
page-licences = Licences
page-keys = Keys
page-keys-review = In a review, ← and → step through the moves, and F turns the table face up.
page-key-arrows = Go from card to card
page-key-enter = Play the card's best move
page-key-space = Pick a card up, or put it on this column
page-key-column = Go to a column, or put the card there
page-key-home = Send the card home
page-key-escape = Put the card back
page-key-read-column = Read the column with a screen reader
page-key-read-table = Read the table with a screen reader
