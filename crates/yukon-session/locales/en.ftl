### English. Every other file here translates these messages. docs/languages.md says how.
### Commands, notation (8H-9S) and the keys' letters stay as they are in every language.
###
### Write as a friend would who sits beside the player, in the words of the card table. A message is a
### whole sentence or a whole label. Messages may follow one another, but none is a clause of another.
###
### The usual blanks:
###   $card, $cards   a card, such as 8♥ or "8 of hearts"; a list of them
###   $target         the card that another goes on
###   $step, $steps   a move, such as "8♥ onto 9♠"; a list of them
###   $number         which move or step it is, counted from 1
###   $title          what a game is called, such as "Deal 172"
###   $game           Yukon, Russian or Alaska
###   $text           what the player typed
###   $place, $cause  a file's path; the system's own words for what went wrong

# The language's name for itself.
language-name = English
language-note = The translations are model-translated, and await native speakers.
# How two things in a list are joined, and two sentences in a paragraph.
list = { $first }, { $second }
sentences = { $first } { $second }

## Cards and moves. "Home" is a card's foundation.

# The letters on the Ace, Jack, Queen and King: one capital each, with spaces between.
card-letters = A J Q K
rank-name =
    { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    }
# $rank is a rank-name.
card-name =
    { $suit ->
        [C] { $rank } of clubs
        [D] { $rank } of diamonds
        [H] { $rank } of hearts
       *[S] { $rank } of spades
    }
step-onto = { $card } onto { $target }
step-empty = { $card } to an empty column
step-column = { $card } to column { $column }
step-home = { $card } home

## What happened

title-deal = Deal { $deal }
title-daily = Daily { $date } (deal { $deal })
title-board = Your own table
# $game is Russian or Alaska, and $title is one of the titles here.
title-of-game = { $game }: { $title }
title-daily-short = Daily, { $date }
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
# $count is how many cards came along with the one that moved.
moved =
    { $count ->
        [0] { $step }.
        [one] { $step }, with one card on top.
       *[other] { $step }, with { $count } cards on top.
    }
turned-up = { $card } turns over in column { $column }.
went-home =
    { $count ->
        [one] { $cards } goes home.
       *[other] { $cards } go home.
    }
many-went-home = { $count } cards go home.
undone = Took back { $step }.
put-back = Put { $card } back.
restarted = Back at the start. Redo brings your moves back.
# $time is a playing time, such as 4:07.
won =
    { $count ->
        [one] You won in one move and { $time }.
       *[other] You won in { $count } moves and { $time }.
    }
stuck-no-moves = No moves are left. Undo, or start a new deal.
stuck-shuttling = No way forward: cards can only go back and forth. Undo, or start a new deal.
can-finish = The rest plays itself.
given-up = { $title } counts as a loss now, unless you come back and win it.
stuck-as-dealt = This deal has no way forward from the very start. Try a new one.

## Earlier tries in one game. A row of their list is two or more of these sentences.

line-in-play = On the table now.
# The move with which this try parts from the one on the table.
line-branch = From move { $number }: { $step }.
line-then = Then move { $number }: { $step }.
# $hidden is how many cards were still face down at its end.
line-reach =
    { $count ->
        [one] One move, { $hidden } face down.
       *[other] { $count } moves, { $hidden } face down.
    }
line-named = You entered { $card } at move { $number }.
line-renames = In this try you entered { $card } instead of { $other }.
line-won =
    { $count ->
        [one] Won in one move.
       *[other] Won in { $count } moves.
    }
went-to-line =
    { $count ->
        [one] Here is that try, after one move.
       *[other] Here is that try, after { $count } moves.
    }

## What stands, and what is offered. Four offers may share a phone's width.

arrived-resumed = Here is this game as you left it.
arrived-left = Your last game is saved.
arrived-gave-up = Your last game counts as a loss unless you go back and win it.
arrived-elsewhere =
    { $count ->
        [0] { $title } is in play on your other device.
        [one] { $title } is in play on your other device, after one move.
       *[other] { $title } is in play on your other device, after { $count } moves.
    }
showing = Move { $number } of { $count }: { $step }
sign-winnable = Can be won
sign-unwinnable = Cannot be won
sign-unknown = Cannot tell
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
# Goes ahead with "Can I win?", after would-peek.
offer-peek = Peek
offer-pause = Pause
offer-go-on = Go on
offer-next-move = Next move
offer-stop = Stop
offer-rewind = Take me back
offer-why = Why?
offer-why-next = Next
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

## Where a card can go

# $rank is a rank-name: "8♥ needs a black 9."
# May also use $number, the rank from 1 to 13, to choose a gender or a case, or in place of $rank.
needs-host =
    { $colour ->
        [red] { $card } needs a red { $rank }.
       *[black] { $card } needs a black { $rank }.
    }
needs-empty-column = { $card } needs an empty column.
needs-card = { $card } needs { $target }.
needs-either = { $card } needs { $first } or { $second }.
needs-card-or-column = { $card } needs { $target } or an empty column.
king-is-settled = { $card } already has a column of its own.
can-go-home = { $card } can go home.
column-is-empty = A column is empty.
host-free = { $card } is free in column { $column }.
host-buried =
    { $count ->
        [one] { $card } is under one card in column { $column }.
       *[other] { $card } is under { $count } cards in column { $column }.
    }
host-same-column = { $card } is in the same column.
# Of the two cards that needs-host has just spoken of.
hosts-face-down =
    { $count ->
        [one] The other is still face down.
       *[other] Both are still face down.
    }
host-home = { $card } is home.
host-face-down = { $card } is still face down.

## Refusals

refusal-face-down = { $card } is not face up.
refusal-already-home = { $card } is home, and cannot come back.
refusal-covered = { $card } has cards on top of it.
refusal-same-column = { $card } is already in that column.
refusal-not-a-king = Only a King goes in an empty column.
refusal-no-empty-column = No column is empty.
refusal-not-next = { $first } must go home before { $card }.
refusal-card-has-no-move = { $card } has nowhere to go.
refusal-several-moves = { $card } can go to more than one place.
# $moves is a list in notation: 8H-9S, 8H-9C.
refusal-choices = Choose one of { $moves }.
refusal-empty-column = Column { $column } is empty.
refusal-none-fits = Nothing face up in column { $column } fits on { $target }.
refusal-no-king = Only a King goes in an empty column, and column { $column } shows none.
refusal-several-fit = More than one card in column { $column } can go there.
refusal-unknown-card = Turn over the card in column { $column }. Which is it?
not-turned-up = The new card cannot be { $card }.
turns-up-next = { $card } goes home. Turn over the next card in column { $column }. Which is it?
turned-up-instead = Which card was it in column { $column }, if not { $card }?
# "It" is the card that the sentence before has ruled out.
seen-in-column = It is face up in column { $column }.
seen-at-home = It is home already.
nothing-named = You have not entered a card in this game yet.
correct-in-text = To change a card that came with the game, fix it in the game's text and open that again.
turns-up-under = Send { $cards } home too, and turn over the card in column { $column }. Which is it?
mend-which = Then an earlier card must be wrong. Which card did you just turn over?
mend-in-column = I have { $card } in column { $column }. Which card is really there?
mend-at-home = I have { $card } on a foundation. Which card really went there?
mend-seen = { $card } cannot lie there.
mend-not-at-home = With { $card } instead of { $wrong }, a foundation has a gap. Undo until { $wrong } is back in its column, and fix it there.
mend-unplayed = { $step } is not allowed, so it was not played.
# $steps is a list of moves, which may include the next two.
real-moves = Also move your real cards: { $steps }.
real-moves-back = If you moved your real cards, put them back: { $steps }.
real-home = { $cards } to the foundations
real-face-down = { $card } face down
real-as-shown = Lay your real cards out as they are shown.
real-game-over = The game is over: there is no way forward.
coach-started = The coach plays along, so a win will count as helped.
coach-stopped = The coach has stopped. Ask for a hint to bring it back.
coach-needs-real-table = The coach plays along only at a real table. Ask for a hint instead.
# $game is the English name here, since it is what the player must type.
table-untitled = This table will be played as Yukon. For { $game }, add "Rules: { $game }" above it.
not-named = You did not enter { $card }. You entered { $cards }.
corrected = { $card } takes the place of { $wrong }.
corrected-taking-back =
    { $count ->
        [one] A later move no longer fits, and is taken back.
       *[other] { $count } later moves no longer fit, and are taken back.
    }
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
cannot-finish = It is too early to finish by itself.
no-game = There is no game yet. Start one first.
no-such-game = There is no such game.
no-such-rules = There is no game "{ $text }". Choose one of: { $names }.
not-in-kpat = KPat cannot play { $game }. Save a game record instead.
no-such-line = This game has no such try.
nothing-to-give-up = You can give up only an unfinished game.
no-earlier-game = There is no earlier game to go back to.
no-such-move = The game stops at move { $count }.
one-source = Give only one of "deal", "text" and "data".
# $cause comes from the JSON parser, in English.
bad-request = That is not a request: { $cause }.
unknown-field = This command has no field "{ $name }", so that was ignored.
no-first-part = That file was interrupted. Start it again.
bad-setting = "{ $name }" can be one of: { $values }.
no-such-setting = There is no setting "{ $name }". The settings are: { $names }.
outdated = The cards moved before the answer was ready.

## Other windows and storage

stale = Another window changed this game, so that was not played. This is how it stands now.
caught-up = Another window changed this game. This is how it stands now.
cannot-save = Warning: cannot save ({ $cause }). You can play on, but new moves will be lost when you quit. The file is { $place }
cannot-read = Warning: cannot read { $place } ({ $cause }). It is left as it is, and you can play on.
saving-again = Saving works again, and nothing was lost.
saving-aside = Your moves are going to a spare copy, since this game's file is busy or cannot be used. Nothing is lost: the two will be merged.
later-release = Warning: a newer Yukon wrote { $place }. It is left as it is.
file-gone = Warning: the file of your last game is missing: { $place }
damaged = Warning: a damaged file was set aside. It is kept as { $place }
damaged-recovered =
    { $count ->
        [0] Warning: a saved game was damaged, and only its start was recovered. The file is kept as { $place }
        [one] Warning: a saved game was damaged, and one move was recovered. The file is kept as { $place }
       *[other] Warning: a saved game was damaged, and { $count } moves were recovered. The file is kept as { $place }
    }

## Faults in text

# Stands before any of the sentences below.
on-line = line { $line }:
fault-too-large = This is too large: the limit is 16 MB.
fault-too-many-moves = There are too many moves: the limit is 100,000.
fault-not-text = This is a binary file, not a game of Yukon. If it is text, save it as UTF-8.
fault-encoding = This line is not in UTF-8. Save the file as UTF-8, and open it again.
fault-unknown-line = "{ $text }" is not understood. If it is only a remark, start it with #.
fault-may-name-game = "{ $text }" may name a game. Write "Rules: Yukon", "Rules: Russian" or "Rules: Alaska" instead.
fault-may-name-order = "{ $text }" may give an order for the cards. Write each column from its most buried card, and take these words out.
fault-may-name-program = "{ $text }" may name another program, which numbers its deals differently. Take these words out, and write 172 for KPat's deal or pysol:172 for PySolFC's.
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
fault-no-game = There is no game here. Give a deal, such as "Deal: 172", or the seven columns of a table.
fault-not-a-card = "{ $text }" is not a card. Try 8H, TS or 10♠.
fault-not-a-move = "{ $text }" is not a move. Try 8H-9S, KD-E or 2C-F.
fault-not-a-deal = "{ $text }" is not a deal. Try 172, pysol:32001, russian:172, daily or daily:2026-12-25.
fault-not-a-range = "{ $text }" is not a range. Put the lower number first: 1..1000 or pysol:32000..41999.
fault-no-such-deal = There is no deal "{ $text }". These numbers run from 1 to { $last }.
fault-doubled = { $card } appears twice.
fault-doubled-on-line = { $card } appears twice, on line { $line }.
fault-doubled-on-lines = { $card } appears twice, on lines { $first } and { $second }.
fault-missing =
    { $count ->
        [one] { $cards } is missing.
       *[other] { $cards } are missing.
    }
fault-unknown-count = { $unknown } cards are written <??>, but { $absent } cards are not named. The two counts must agree.
fault-extra-column = This is an eighth column, and a table has seven.
fault-few-columns = A table has seven columns, and this has { $count }. Write - for an empty column.
fault-column-order = Column { $column } should come here.
fault-face-down-on-top = A face-down card lies on a face-up one. Write each column from its most buried card.
fault-bracket = A bracket has no partner. A face-down card is written like <8H>.
fault-unclear-face-down = It is not clear which of these cards lie face down.
fault-unclear-order = The count comes after the cards, so it is not clear which end of this column is on top.
# All are counts of cards. The last two are those face down and face up in a new deal.
fault-unlike-a-deal = The cards do not come to 52. Column { $column } has { $down } face down and { $up } face up, where a fresh deal has { $dealtdown } and { $dealtup }.
face-down-form = If they lie face down, start each column with a mark for each, or with their count: <??> <??> KH JS, or (2) KH JS.
fault-unclear-row = The lines seem to run across the columns, but it is not clear which column each card of this one is in. Put - in each gap, or write a line for each column.
fault-other-json = This looks like another program's JSON. Yukon cannot tell which way its columns run, or which cards are face down.
board-form = Write a line for each of the seven columns, most buried card first, with a face-down card as <9H>, or <??> if it is not known: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = The last <??> of this column is uncovered, so it is face up. Say which card it is.
fault-second-foundation = { $card } is the second foundation of its suit. Give only each suit's top card.
fault-second-game = A second game starts here. A file can hold only one.
fault-unknown-format = This Yukon does not know the format "{ $text }". A newer one may.
fault-other-rules = This is a game of "{ $text }", not of Yukon, Russian or Alaska.
# $first and $second are names of games.
fault-two-rules = The rules are given as both { $first } and { $second }.
# The reason follows as its own sentence.
fault-illegal-move = Move { $number }, { $step }, is illegal.
fault-json = This Yukon file is damaged or cut short at line { $line }, so nothing was read.
fault-not-ours = This JSON file holds no games of Yukon. If it is another program's table, Yukon cannot tell which way its columns run, or which cards are face down.
fault-history-too-large = The history is too large: the limit is 1 GB, about a million games.
fault-later-release = A newer Yukon wrote this file, and this one cannot read it.
no-move-recovered = No move could be read from the damaged file, so it was not opened.
some-moves-recovered = Warning: the file is damaged. Only the moves that follow the rules were read.

## Other programs' files

# One of these two follows a sentence that says what is wrong with a file.
place-line = The trouble is on line { $line }.
place-byte = The trouble is at byte { $byte }.
import-too-large = The file is too large: it has over 16 MB or 100,000 moves, or more than a game can hold.
import-other-game = This is a saved game of { $name }, not of Yukon, Russian or Alaska.
import-no-cards = The saved game has no cards in it.
import-cut-short = The file is cut short.
import-damaged = The file is damaged: "{ $text }" does not belong in it.
import-bad-deck = The cards are not one full deck.
import-impossible = No game could leave the cards lying like this.
import-partial =
    { $count ->
        [one] Warning: only the first move could be read.
       *[other] Warning: only the first { $count } moves could be read.
    }
import-position-only = Warning: the table was opened without its moves.
import-not-the-deal = Warning: these are not the cards of deal { $deal }, so the game has no number.
import-ace-sent-home = { $card } went home, as an uncovered Ace always does here.
import-ace-moved = After move { $number }, { $card } was put on a column. Here an Ace stays home, so that move was left out.
import-taken-back = Move { $number } takes { $card } off its foundation. That is not allowed here, so the game starts after it.
not-one-game = This file holds statistics or many games, not one game. Import it instead.
imported-history = Games added: { $count } of the { $total } in the file.
imported-merged = Games brought up to date: { $count }.
imported-known = The others were here already.
imported-moved = The table now shows where the other copy left off.
imported-other-lines = Your own moves are under Earlier tries.
imported-unsaved = Games that could not be saved: { $count }.
import-cannot-save = Cannot save ({ $cause }). Fix that, and import the file again. The place is { $place }
# $id names a game in the file.
imported-damaged =
    { $count ->
        [one] Warning: game { $id } in the file is damaged, and was read as far as it could be.
       *[other] Warning: { $count } games in the file are damaged, starting with { $id }. Each was read as far as it could be.
    }
imported-later = Warning: games from a newer Yukon were left out: { $count }.
imported-totals = Added { $program }'s statistics for { $game }: { $played } played, { $won } won.
imported-broken = Warning: the file is damaged or cut short at line { $line }. Only the games before that were read.
cannot-export = Your games cannot be read, so no copy was made.
export-incomplete = Warning: games that could not be read are missing from this copy: { $count }.
# $place is a folder, and $name is the name of a file.
import-not-found = Found no statistics of { $program } under { $place }. If you have its file { $name }, give that to yukon import.
import-several-installs = { $program } is installed more than once. One may be a copy, so only the one with the most games counts.
import-several-players = The games of all { $count } players in the file are counted together.
imported-nothing = These games are all counted already.

## The solver

verdict-winnable = Yes, you can still win.
verdict-unwinnable = No, this game can no longer be won.
verdict-never = No, this game could never be won, however you played.
verdict-unknown = I could not work out whether this game can be won.
amended = The table is fixed. Play on.
amended-from-here = The table is fixed. Play on, but Undo stops here.
not-a-real-table = You can fix only a real table, whose face-down cards you did not give.
needs-every-card = I cannot tell without knowing the face-down cards. A hint works without them.
kpat-needs-every-card = KPat needs every card, and the face-down ones are not known.
never-winnable = This game could never be won, so there is nowhere to go back to.
rewind-not-needed = You can still win from here, so nothing was taken back.
would-peek = This peeks at the hidden cards, so a win will count as helped.
would-peek-again = Choose Review again to go on.
peeked = That peeked at the hidden cards, so a win will count as helped.
rewound =
    { $count ->
        [one] Took back { $step }, which lost the game. From here you can win.
       *[other] Took back { $count } moves, to before { $step } lost the game. From here you can win.
    }
solution =
    { $count ->
        [one] Here is a win in one move.
       *[other] Here is a win in { $count } moves.
    }
stopped = Stopped. It is your move.
not-counted = The past game keeps its result, and this try is not counted.
playing-on =
    { $number ->
        [0] Playing on from the start.
       *[other] Playing on from move { $number }.
    }

## The coach

# The reason follows as its own sentence.
hint = Hint: { $step }.
hint-won = You have won.
hint-look-home = A card can safely go home.
hint-look =
    { $count ->
        [one] Look at column { $column }: one move turns over a card.
       *[other] Look at column { $column }: { $count } moves turn over a card.
    }
hint-step = Step { $number } of { $count }: { $step }.
hint-chance = Chance of a win: { $chance }.
hint-chance-winnable = Chance of a win, if the deal is winnable: { $chance }.
hint-avoids = { $step } lost the game, so this hint avoids it.
hint-beware = Beware: { $step } lost the game when you played it before.
hint-safe-home = No other card needs it any more.
hint-turns-up = That turns over a card in column { $column }.
# Follows one of the effects below.
hint-prepares = In { $count } moves you turn over a card in column { $column }.
hint-wins =
    { $count ->
        [one] That wins the game.
       *[other] That starts a win in { $count } moves.
    }
hint-no-way-forward = There is no way forward: you cannot turn over another card or win. This only plays it out.
hint-no-way-found = I see no way forward, though there may be one.
effect-frees-host = That frees { $target } for { $card }.
effect-frees-for-home = That frees { $card } to go home.
effect-empties = That empties column { $column } for { $card }.
effect-builds = That lets { $card } follow it home.
effect-separates = That takes { $target } off { $card }, which needs it.
effect-rearranges = That prepares a later move.

## The daily and its calendar

daily-done = The daily of { $date } is done.
daily-won-before = You have won this daily already.
daily-won-late = A late win goes in the calendar, but not in your streak.
daily-streak =
    { $count ->
        [one] Daily streak: 1 day.
       *[other] Daily streak: { $count } days.
    }
# $wait is a daily-wait.
daily-next = The next daily comes at midnight, in { $wait }.
daily-next-utc = The next daily comes at midnight UTC, in { $wait }.
daily-is-ready = Today's daily is ready.
daily-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-play = Play
daily-see = See the game
# The second or a later game of the same daily.
daily-try = attempt { $number }
daily-share-title = { $game } Solitaire daily, { $date }
daily-share-streak = { $count } days in a row
daily-share-command = Play it: yukon play { $deal }
daily-no-help = No help
daily-no-help-or-undo = No help, no undo
# $kinds is a list of the names below.
daily-help = With help: { $kinds }
daily-help-hint = hints
daily-help-verdict = a peek at the hidden cards
daily-help-solution = a win shown
daily-help-file = moves from a file
daily-help-other = other advice
daily-other-deal = These are not the cards of the daily of { $date }, so this is an ordinary game.
fault-not-a-day = "{ $text }" is not a month or a day. Try 2026-12, 2026-12-25 or russian:2026-12.
badge-past-day = Past day
badge-future-day = Future day
daily-to-come = The daily of { $date } is still to come. A win will count from that day.
calendar-title = { $game } dailies
calendar-streak = Streak
calendar-best-streak = Best streak
calendar-all-won = Dailies won
calendar-trophies = Trophies
calendar-trophy = A trophy: you won every daily of this month.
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
screen-calendar-key = Press # for the calendar and a result to share.
screen-result-copied = Copied, if this terminal allows it.
screen-result-prints = "yukon calendar DATE" prints it too.
# $days is a list of days of the month, and of runs of them as in the next message.
plain-calendar-missed = Missed: { $days }.
plain-calendar-run = { $first } to { $last }
plain-calendar-commands = To play one, type daily and its date: daily { $date }. Type share and a date for its result, or calendar and a month.
plain-daily-won = Type share for a result to pass on, or calendar.
plain-nothing-to-share = The daily of { $date } is not won yet, so it has no result to share.
page-calendar = Dailies
page-share-result = Share result
page-result = Your result

## The review. Its first table has 50 words at most, buttons too, so keep these short.

review-title = Review
review-won =
    { $count ->
        [one] You won in one move.
       *[other] You won in { $count } moves.
    }
review-winnable = You can still win.
review-undecided = I cannot tell whether this game can be won.
review-unknown-cards = I can judge only by the face-up cards.
review-no-risk = None of your moves was risky.
review-best-card = Your luckiest card was { $card }, turned over at move { $number }.
review-lost-try = On an earlier try, move { $number }, { $step }, lost the game.
review-risky = Move { $number }, { $step }, was risky.
review-very-risky = Move { $number }, { $step }, was very risky.
review-took-place = It took a place that { $card } might need.
review-better = { $step } was safer.
review-better-digs =
    { $count ->
        [one] { $step } was better: it turns over a card in column { $column }.
       *[other] { $step } was better: it is the first of { $count } moves that turn over a card in column { $column }.
    }
review-better-loses = { $step } looked safer, but would have lost, as the hidden cards lay. You were lucky.
review-plan = This keeps the win: { $steps }.
review-slip = Move { $number }, { $step }, was nearly the best.
review-next = Move { $number }: { $step }.
review-end = This is the last table.
review-lost-already = The game was lost by then.
review-cost =
    { $count ->
        [one] It cost one point.
       *[other] It cost { $count } points.
    }
review-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
review-accuracy = Accuracy starts at 100. Each of your own first choices loses points for the risk that it took, going by the face-up cards. Hints, second tries and luck do not count.
review-moments = Moments that mattered
review-no-moments = No single move changed much.
review-undone = Earlier tries
review-is-try = Earlier try
review-standing = Back to the game as it stands
review-moves = Moves of the game
undone-lost = On an earlier try, move { $number }, { $step }, lost the game.
undone-too-late = You tried { $step } at move { $number }, when the game was lost already.
undone-winnable = You tried { $step } at move { $number }. That could still have won.
undone-unknown = You tried { $step } at move { $number }.
offer-try-better = Try again
offer-watch = Show me
offer-next-moment = Next moment
offer-back-to-moment = Done
offer-turn-over = Face up
offer-turn-back = Face down
offer-play-on = Play on
offer-play-myself = Let me play
offer-review-last = Review it
offer-see-try = See that try

## The lesson of a lost game. With lesson-lost-by before it, each has 25 words at most.
## $target is a card that another can go on.

lesson-lost-by = Move { $number }, { $step }, lost the game.
lesson-needed = Your { $card } needed that { $target }.
lesson-needed-hidden = The face-down { $card } needed that { $target }.
lesson-needed-better = That { $target } was better kept for your { $card }.
lesson-in-play = Your { $card } still needed to go on that { $target }.
lesson-in-play-hidden = The face-down { $card } still needed to go on that { $target }.
lesson-in-play-better = That { $target } was better left for your { $card } to go on.
lesson-column = Your { $card } needed that empty column.
lesson-column-hidden = The face-down { $card } needed that empty column.
lesson-column-better = That empty column was better kept for your { $card }.
lesson-elsewhere = Your { $card } belonged on { $target } instead.
lesson-foundation = Your { $card } belonged on its foundation instead.
lesson-own-column = Your { $card } belonged in an empty column instead.
lesson-covered = It covered { $card }, which was better sent to its foundation.
lesson-free = It covered { $card } too soon: { $step } should have come first.
lesson-too-soon = It came too soon: { $step } should have come first.
lesson-plan-first = Other moves had to come first, ending with { $step }.
lesson-was-hidden = { $card } was still face down.
lesson-never = This deal could never be won.
lesson-never-one = Whatever you play, { $card } can never get free.
lesson-never-some = Sooner or later it traps one of these cards: { $cards }.

## What the face-up cards showed before a poor move, or else that it was bad luck

seen-it = You could have seen it.
seen-all = Every card was known.
seen-only-place = { $card } had no other card to go on.
seen-other-gone = The only other place for { $card } was { $other }, already on its foundation.
seen-other-hidden = The only other place for { $card } was { $other }, still face down.
seen-other-buried = The only other place for { $card } was { $other }, which was buried.
# Two cards wanted one place. $count is the face-down cards in the column of $card, and $other had fewer.
seen-deeper =
    { $count ->
        [one] { $card } had a face-down card under it, and { $other } had none.
       *[other] { $card } had { $count } face-down cards under it, more than { $other }.
    }
seen-planned = Moving { $card } instead led to a face-down card in column { $column }.
seen-hidden-king = { $card } had not turned up yet, and might need a column.
seen-other-king = { $card } was in view, with no column of its own.
seen-ready = { $card } was ready for its foundation.
seen-same-column = It left { $card } in one column with { $target }, the card that it needs.
seen-aimless = That move did not help to turn over a card, so it could wait.
seen-dig =
    { $count ->
        [one] One move would have turned over a card in column { $column }.
       *[other] { $count } moves would have turned over a card in column { $column }.
    }
luck-deal = It was bad luck, and not your fault.
luck-hint = It was bad luck: you followed a hint, and hints cannot see the face-down cards.
luck-same = It was bad luck: going by the face-up cards, yours was the best move.
luck-best-loses = It was bad luck: going by the face-up cards, the coach would have lost here too.
luck-no-warning = It was bad luck: the face-up cards gave no clear warning.

## Watching a better plan, and trying a better move

plan-step = Step { $number } of { $count }: { $step }.
plan-keeps-win = Now the danger is past, and the game can still be won.
plan-safer = That was the safer way.
plan-loses = That looked safer, but from here the game is lost.
try-begin = Find a better move than { $step }.
try-as-played = { $step } is the move that you played. Try another.
try-loses = { $step } loses too. Try another move.
try-unlucky = { $step } looks good, but loses as the hidden cards lie. Try another move.
try-risky = { $step } is risky too. Try another move.
try-undecided = I cannot tell whether { $step } keeps the win. Try another move.
try-go-on = { $step } is fine so far. What comes next?
try-go-on-danger = Good: { $step } keeps the win, though the danger is not past. What comes next?
try-keeps-win = Yes! After { $step } the game can still be won.
try-safer = Yes! { $step } is safer.

## The proof that a game is lost. A stuck card never leaves the card that it lies on.
## "It" is the stuck card, $target a card that it could go on, and $under another stuck card.

why-winnable = It is not lost: it can still be won.
why-won = It is not lost: it is won.
why-stuck = { $card } is stuck for good.
why-stuck-too = { $card } is stuck too.
why-needs-one = Sooner or later a win needs { $step }.
why-needs-any = Sooner or later a win needs one of these moves: { $steps }.
why-after = If you play { $step }, { $card } is stuck for good.
why-after-two = If you play { $step } and later { $then }, { $card } is stuck for good.
why-place-gone = It cannot go on { $target }, which is on its foundation.
why-place-on-top = It cannot go on { $target }, which is stuck on top of it.
why-place-under-it = It cannot go on { $target }, which lies under it.
why-place-under = It cannot go on { $target }, which is trapped under { $under }.
why-no-column = No column can be emptied for it.
why-covered = It cannot reach its foundation with { $under } stuck on top.
why-follows-under-it = Its foundation first needs { $card }, which lies under it.
why-follows = Its foundation first needs { $card }, which is trapped under { $under }.
why-all-wait = So each waits for another, and none can move first.
why-more-stuck = More cards are stuck in the same way, and none can move first.
why-hidden-card = { $card } (face down in column { $column })
no-such-part = There is no such step.

## The review in the terminal and the page

plain-review-commands = Type at { $number } to read the table after that move, or from { $number } to play on from there. moments lists what mattered, and accuracy where the points went.
plain-trying = Type a move, or board to read this table. done ends the try.
plain-has-undone = Type undone to list your earlier tries.
key-other-move = Another move
key-try = Try { $step }
page-moments = Moments

## Puzzles

title-puzzle = Puzzle { $number }
title-own-puzzle = From your own game
puzzle-goal = Turn over a card in { $count } moves.
puzzle-right =
    { $count ->
        [one] Right. One move to go.
       *[other] Right. { $count } moves to go.
    }
puzzle-wrong =
    { $count ->
        [one] { $step } is allowed, but it turns over no card.
       *[other] After { $step }, it cannot be done in { $count } moves.
    }
puzzle-no-verdict = You need not win a puzzle.
puzzle-taken-back = Try again from here.
puzzle-nudge-column = Look at column { $column }. Moves to go: { $count }.
puzzle-nudge-card = Move { $card }.
puzzle-nudge-move = Play { $step }.
puzzle-solution = The solution: { $steps }.
puzzle-solved = Solved!
puzzle-solved-helped = Solved, with a nudge.
puzzle-solved-second = Solved, on the second try.
puzzle-solved-late = Solved in the end.
puzzle-shown = That is the solution.
# $count is the change in the player's rating.
puzzle-earned =
    { $count ->
        [one] Your rating goes up one point.
       *[other] Your rating goes up { $count } points.
    }
puzzle-cost =
    { $count ->
        [one] Your rating goes down one point.
       *[other] Your rating goes down { $count } points.
    }
puzzle-miss-cost =
    { $count ->
        [one] The miss cost one point.
       *[other] The miss cost { $count } points.
    }
puzzle-own = You went wrong here. Find a better move.
puzzle-own-again = You played { $step } in your game too. There is a better move.
puzzle-costs = { $step } costs about { $count } wins in 100.
puzzle-idle = That does no harm, but the real choice is still ahead.
# Both blanks are moves.
puzzle-own-then = In your game you played { $played }. The coach plays { $better }.
puzzle-own-returns = You will see this one again.
offer-try-again = Try again
offer-nudge = Nudge
offer-solution = Solution
offer-next-puzzle = Next puzzle
offer-own-mistake = My mistakes
offer-puzzle-progress = Progress
offer-leave-puzzle = My game
puzzle-has-no-number = A puzzle from your own game has no number, so you can only play it.
no-puzzle = No puzzle is on the table.
no-such-puzzle = "{ $text }" is not a puzzle. They are numbered from 1, as in puzzle:17.
no-mistake-due = You have no mistakes to practise now. Review a game to find some.
imported-puzzles = Lessons, puzzle results and mistakes added: { $count }.
imported-no-puzzles = Warning: some puzzle results are damaged or from a newer Yukon, and were left out.
puzzles-title = Puzzles
puzzles-intro = Turn over a card in as few moves as you can. Mistakes from your own games wait here too. Your game will wait.
# $change has its sign, as in +12. $length is a number of moves.
puzzles-lately =
    { $count ->
        [one] Your first puzzle moved your rating by { $change }.
       *[other] Your last { $count } puzzles moved your rating by { $change }.
    } You are on puzzles of { $length } moves.
puzzles-rating = Rating
puzzles-best-rating = Best rating
puzzles-solved = Solved without help
puzzles-solved-lately = Of the last ten
puzzles-mistakes-due = To practise
puzzles-mistakes-mended = Fixed

## Pause

paused = The game is paused.
key-pause = Pause
page-pause = Pause

## Someone to beat. Own moves leave out safe moves to the foundations, and all that Finish could play.
## A name always starts its sentence, since "Your friend" may stand in for it.

par-pending = The coach is playing the same cards, without peeking…
par-only-you-won = You beat the coach, who could not win these cards without peeking.
par-beaten = You beat the coach, with { $count } of your own moves to its { $par }.
par-matched = You matched the coach. Own moves: { $par } each.
par-both-won = Not counting automatic moves, you needed { $count } and the coach { $par }. It never peeks.
par-coach-won =
    { $par ->
        [one] The coach won these cards without peeking, in one move of its own.
       *[other] The coach won these cards without peeking, in { $par } moves of its own.
    }
par-coach-lost = The coach could not win these cards without peeking.
par-both-lost = The coach could not win these cards either.
offer-challenge = Challenge a friend
offer-compare = Compare
challenge-heading = Yukon Solitaire, { $title }.
challenge-friend = Your friend
challenge-you = You
challenge-won =
    { $count ->
        [one] { $name } won these cards in one own move and { $time }.
       *[other] { $name } won these cards in { $count } own moves and { $time }.
    }
challenge-lost =
    { $count ->
        [0] { $name } turned over every card, but did not win.
        [one] { $name } lost these cards, with one still face down.
       *[other] { $name } lost these cards, with { $count } still face down.
    }
challenge-helped = That was with help.
challenge-replay = That was not a first try.
challenge-dare = Can you do better?
challenge-badge = Own moves to beat: { $count }
challenge-badge-lost = To beat: { $count } left face down
challenge-waits = You will see both games together once yours has ended.
challenge-you-win = You win the challenge.
challenge-friend-wins = { $name } wins the challenge.
challenge-draw = The challenge is a draw.
challenge-you-chose = You chose better.
challenge-friend-chose = { $name } chose better.
challenge-chose-alike = You chose about equally well.
challenge-you-luckier = You were luckier.
challenge-friend-luckier = { $name } was luckier.
challenge-luck-alike = Your luck was about the same.
challenge-parted = Your games parted at move { $number }. You played { $ours }. { $name } played { $theirs }.
challenge-same-moves = You made the same moves.
challenge-one-stopped = You made the same moves until one of you stopped.
challenge-row-result = Result
challenge-row-moves = Own moves
challenge-row-time = Time
challenge-row-accuracy = Accuracy
challenge-row-help = Help
challenge-result-won = Won
challenge-result-lost = Lost: { $count } face down, { $home } home
challenge-aid-help = Yes
challenge-aid-replay = An earlier try
challenge-aid-undo = Only undo
challenge-aid-none = None
challenge-name = Your name, if you like
challenge-note = Your friend gets the same cards and your result, but not your moves. Own moves leave out cards that go up by themselves, and Finish.
challenge-title = Challenge
challenge-send-back = Send yours back
not-finished = This game has not ended yet. Win it or give it up first.
cannot-challenge = A lesson, a puzzle or a table with unknown cards cannot be sent as a challenge.
not-challenged = Nobody has challenged you to this game.
own-challenge = This is your own challenge. Send the link to a friend.
cannot-hand-over = A lesson or a puzzle cannot be continued on another device.
too-long-for-a-link = This game is too long for a link. Save it as a file instead.
bad-link = This link is cut short or damaged, so nothing was opened. Ask for it again, and copy all of it.
later-link = This link is from a newer version of Yukon. Update, then open it again.
key-copy-challenge = Copy the challenge
screen-challenge-prints = Paste a friend's challenge at the table to play it. "yukon challenge" prints yours.
page-challenge = Challenge a friend
page-challenge-link = The link to send
page-challenge-chart = Cards still face down, move by move
page-newcomer = New to Yukon? This game will wait for you.
page-hand-over = Continue on another device
page-hand-over-note = Point your other device's camera at this, or open the link there. It is the same game on both, and counts once. Send it back the same way.
page-hand-over-link = A link for your own devices
page-hand-over-code = QR code of the link

## The rules

rules-title = The rules
rules-goal = Send all 52 cards home: each suit to its foundation, from Ace up to King. Only an uncovered card can go home, and it never comes back.
rules-building = A card goes on an uncovered card that is one rank higher and of the other colour: a red 8 on a black 9.
rules-building-russian = A card goes only on the next higher card of its own suit, when that is uncovered: 8♥ on 9♥.
rules-building-alaska = A card goes on the next higher or next lower card of its own suit, when that is uncovered: 8♥ on 9♥ or on 7♥. A King can go on its Queen, and a 2 on its Ace, but never a King on an Ace or an Ace on a King.
rules-any-card = Any face-up card can move, however deep it lies. The cards on top come along, in order or not.
rules-turning = A face-down card turns over when you uncover it. An uncovered Ace goes home at once.
rules-turning-alaska = A face-down card turns over when you uncover it. An Ace waits for you to send it home, since its 2 may need it first.
rules-kings = Only a King, with any cards on top, goes in an empty column. There is no stock.
in-short-yukon = Build down in alternating colours.
in-short-russian = Build down in the same suit.
in-short-alaska = Build up or down in suit. You send Aces home.

## The course. A lesson's first position shows its move, so $card and $target are on the table.

course-title = Lessons
course-intro = Short lessons on the cards. Your game will wait, and nothing here counts in your statistics.
course-complete = You have done every lesson. Play any of them again.
course-done = Done
title-lesson = { $title } ({ $number } of { $count })
no-such-lesson = There is no lesson "{ $text }". Give its number, or one of: { $names }.
learn-title-building = Moving cards
learn-title-kings = Kings and foundations
learn-title-backwards = Work backwards
learn-title-purpose = Move with a purpose
learn-title-plan = Look further
learn-title-deepest = Dig the deepest pile
learn-title-rival = Ask who needs it more
learn-title-home = Don't rush cards home
learn-title-column = Let a column wait
learn-building = A card goes on one that is one higher and of the other colour, and any cards on top come along.
learn-building-russian = A card goes only on the next higher card of its suit, and any cards on top come along.
learn-building-alaska = A card goes on the next higher or lower card of its suit, and any cards on top come along.
learn-building-1 = A card goes on one that is one higher and of the other colour. Move { $card } onto { $target }.
learn-building-1-russian = In Russian a card goes only on the next higher card of its suit. Move { $card } onto { $target }.
learn-building-1-alaska = In Alaska a card goes on the next higher or lower card of its suit. Move { $card } onto { $target }.
learn-building-2 = Your aim is to turn over the face-down cards. Find the move: one higher, other colour.
learn-building-2-russian = Your aim is to turn over the face-down cards. Find the move: one higher, same suit.
learn-building-2-alaska = Your aim is to turn over the face-down cards. Find the move: this time onto a lower card.
learn-building-3 = Any face-up card can move, even a buried one. The cards on top come along. Move { $card }.
learn-kings = Only a King goes in an empty column. You win by sending each suit home, from Ace to King.
learn-kings-1 = Only a King goes in an empty column. Move { $card } there.
learn-kings-2 = You win by sending each suit home to its foundation, from Ace to King. { $card } is next: send it home.
learn-kings-2-alaska = You win by sending each suit home, from Ace to King. Here even an Ace waits for you. Send { $card } home.
learn-kings-3 = Two moves turn over a card here. Whenever you cannot see how, ask for a hint.
learn-backwards = Pick a card that lies on a face-down one. Where could it go, and what must move first?
learn-purpose = If a move does not help to turn over a card, let it wait. Another card may need that place more.
learn-plan = The nearest face-down card is not always the best. Look for a longer way that leaves you more.
learn-plan-russian = Watch the cards that come along. A card that ends up in one column with the card it needs may never get there.
learn-plan-alaska = The shortest way is often the wrong one. A card has two places in its suit, and can lose both.
learn-deepest = When you have a choice, go for the column with more face-down cards.
learn-rival = Cards of one rank and colour want the same places, even when face down. Before you take a place, ask which card needs it more.
learn-home = A card that has gone home can take no other. Leave it in play while a lower card may need it.
learn-home-alaska = A card that has gone home can take no other. Leave it in play while the next card of its suit may need it.
learn-column = Move a King to an empty column only as part of a plan. Another King may need it more.
learn-choose = Find the best move.
learn-turned = Yes! You turned over a card.
learn-right = Yes!
learn-whole-plan = The whole plan: { $steps }.
learn-avoided = Playing { $step } instead would have cost about { $count } wins in 100.
learn-ready = That is all you need to play. The other lessons show how to win more often.
learn-guard = That was the last lesson. Shall I ask you to think again before a blunder?
learn-guard-on = That was the last lesson. I will ask you to think again before a blunder.
offer-next = Next
offer-next-lesson = Next lesson
offer-skip-lesson = Skip the lesson
offer-play-a-game = Play a game
offer-course = Lessons
offer-second-thought = Yes, ask me

## A second thought, before a blunder is played

second-thought-means = I look only at the face-up cards. A win counts as helped only if I had to warn you.
second-thought = Are you sure of { $step }?
ahead-loses = It loses the game.
ahead-last-place = It takes the last free place from { $card }.
ahead-other-king = { $card } may need that column.
ahead-same-column = It leaves { $card } in one column with { $target }, the card that it needs.
ahead-dig = Look at column { $column } first.
ahead-aimless = It does not help to turn over a card.
offer-play-anyway = Play it anyway

## Skill, and what to work on

skill = You would win about { $count } shuffled deals in 100. The coach wins { $coach }.
skill-margin = It is most likely between { $low } and { $high }, going by your own choices in your last { $count } games.
# $count is how many games each of the two figures comes from.
skill-rising = You are improving: from { $before } to { $now } in your last { $count } games.
skill-falling = It has slipped from { $before } to { $now } in your last { $count } games.
skill-steady = It has not clearly changed in your last { $count } games.
skill-to-come =
    { $count ->
        [one] After one more game, you will see your skill here, with the luck taken out.
       *[other] After { $count } more games, you will see your skill here, with the luck taken out.
    }
focus-purpose = You often make moves that could wait.
focus-plan = You often move without a plan, when no card can be turned over at once.
focus-deepest = You often dig in a shallow pile, when a deeper one is open.
focus-rival = You often take the last black 9, or the like, from a card that needs it more.
focus-home = You often send a card home while another still needs it.
focus-column = You often fill an empty column too soon.
focus-cost =
    { $count ->
        [0] So far that has cost you less than one win in your last { $games } games.
        [one] That cost you about one win in your last { $games } games.
       *[other] That cost you about { $count } wins in your last { $games } games.
    }
focus-luck =
    { $count ->
        [0] Luck cost you none.
        [one] Luck cost you one.
       *[other] Luck cost you { $count }.
    }
# $title is a lesson's. $before and $now are counts of slips.
focus-better = Your practice of "{ $title }" is working. Slips in ten games: { $before } before, and { $now } since.
focus-no-better = Your practice of "{ $title }" does not show yet. Slips in ten games: { $before } before, and { $now } since.
offer-drill = Practise this
stats-drill = To practise it: yukon play drill:{ $name }
plain-drill = To practise it, type drill { $name }.
plain-course = Type learn to go on, or learn and a number for that lesson.

## Settings

settings-title = Settings
setting-auto_home = Send safe cards home
setting-winnable_only = Deal only winnable games
setting-fair = Deal only fair games
fair-means = Good play wins a fair deal from the face-up cards: always if you follow the hints, and nearly always with other good moves.
setting-difficulty = Difficulty
setting-rules = Game
setting-live_verdict = Show whether I can still win (counts as help)
setting-second_thought = Ask me to think again before a blunder
setting-language = Language
setting-english_letters = A, J, Q and K on the cards
setting-theme = Theme
setting-four_colour = Four-colour deck
setting-animations = Animations
setting-ascii = Plain characters only (ASCII)
setting-large_marks = Larger words and cards
setting-left_handed = Left-handed layout
setting-mark_movable = Mark cards that can move
setting-sounds = Sounds
setting-haptics = Vibration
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
stats-headline =
    { $played ->
        [one] You have won { $won } of 1 game.
       *[other] You have won { $won } of { $played } games.
    }
stats-trend = You won { $won } of your last { $games }, and { $before } of the { $games } before.
stats-empty = No finished games yet.
# $games is a list of names of games, and $example is one of them as it is typed.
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
# $helped is how many of the wins had help.
stats-in-period = From { $date }: won { $won } of { $played }, { $helped } with help.

## The command line

cannot-open = Cannot read { $place }: { $cause }.
change-not-saved = The change could not be saved.
give-up-which = You can give up only your own games: the current one, or past:N from "yukon history".
unfinished-none = You have no unfinished games.
needs-terminal = The full-screen game needs a terminal. For pipes and screen readers, use: yukon play --plain
survey-counts = Deals: { $deals }. Won: { $won }. Lost: { $lost }. Unknown: { $unknown }.
survey-share = Share won: { $share }% (95% interval: { $low }% to { $high }%).
survey-proofs = Verdicts with a checked proof: { $certified }. Proofs refused: { $uncertified }.
survey-uncertified = The proof for deal { $deal } was refused, so its verdict counts as unknown.
# $verdict is the keyword winnable or unwinnable, which scripts read. $name names the game.
proof-holds = { $name } { $verdict }: the proof holds.
proof-none = The verdict is unknown, so no proof was written. Try more --nodes or --memory.
proof-cannot-write = Cannot write { $place }: { $cause }.
proof-would-replace-game = { $place } is the game itself. Choose another file for the proof.
proof-too-large = This is larger than { $megabytes } MB, the limit for a proof.
proof-not-a-proof = This is not a proof. Write one with: yukon solve GAME --proof FILE
proof-unsupported = This proof is in a newer format, or for other rules.
# Both blanks are names of games.
proof-other-game = This proof is for { $theirs }, but the game is { $ours }.
proof-cut = The proof is cut short: its last line is not "End".
proof-other-position = This proof is for another position.
proof-unreadable = Line { $line } of the proof cannot be read.
proof-illegal-move = The move on line { $line } of the proof is not legal.
proof-does-not-follow = The claim on line { $line } of the proof does not follow.
proof-no-conclusion = The proof stops short of its verdict.
typed-no-lines = You have not made a move yet.

## The plain dialogue

plain-welcome = Type a move such as 8h 9s, or help. Each column is read from its most buried card.
plain-help =
    To move: 8h 9s puts the 8 of hearts on the 9 of spades. kd e moves a King to an empty column. 2c f sends a card home. 8h alone plays its only move. 2 4 moves from column 2 to column 4.
    To look: board. A number from 1 to 7 reads that column. home. moves lists your moves. where 8h says where that card could go. status. rules.
    To play: undo, redo, restart, finish, pause, quit. Every move is saved. Type lines for your earlier tries.
    With a friend: challenge and your name gives a finished game as text to send. Paste a challenge to play it, and type compare when you have.
    To give this game up: new, deal 172, yukon, russian, alaska, or just give up. To leave it for later: daily or paste. back returns to your last game, and unfinished lists the others.
    For advice from the face-up cards: nudge says where to look, hint gives the move, and plan all of its steps. play takes it.
    To learn: learn goes on with the lessons, and lessons lists them.
    These peek at the hidden cards, so a win will count as helped: verdict says if you can still win, and why says why not. rewind goes back to where you could. solution shows a win. review finds the losing move.
    After a review: try, watch, moments, accuracy, undone for the tries you took back, reason, at 5, from 5, and face up.
    For a puzzle, which leaves this game as it is: puzzle, puzzle 17 or puzzle mine. puzzles reads your progress.
    At a real table: paste takes its cards, and asks for each that you turn over. correct, or correct 7h, fixes a wrong card. coach gives a hint after every move, until coach off.
    Also: stats, calendar, share, history, record, settings. To change a setting: set difficulty easy.
plain-puzzles = Type puzzle for the next one, puzzle 17 for that one, or puzzle mine for a mistake of your own.
plain-unknown = "{ $text }" is not a move or a command. Type help for the list.
plain-home = Home: { $cards }.
plain-not-offered = You cannot do that just now. Type help for the list.
plain-nothing-home = No card is home.
# $count is how many cards lie face down.
plain-column =
    { $count ->
        [0] Column { $column }: { $cards }.
       *[other] Column { $column }: { $count } face down, then { $cards }.
    }
plain-empty-column = Column { $column }: empty.
plain-move-count =
    { $count ->
        [0] You have no move.
        [one] You have one move.
       *[other] You have { $count } moves.
    }
plain-status = { $title }. Moves: { $count }. Time: { $time }.
# $mark is one of the badges, such as Replay.
plain-mark = This game is marked: { $mark }.
# The blanks are words to type. $count is how many there are in $others.
plain-offers =
    { $count ->
        [0] Type { $last }.
       *[other] Type { $others } or { $last }.
    }
plain-no-hint = There is no hint to play. Type hint for one.
plain-confirm = Give this game up? It counts as a loss unless you come back and win it. Type yes or no.
plain-kept = Your game goes on.
plain-name-the-card = Type the card, such as 7h. Type which for the cards it could be, or cancel.
plain-not-listed = If your card is shown elsewhere on the table, type correct.
plain-may-be = It could be: { $cards }.
plain-cancelled = Nothing has changed.
plain-pasting = Paste the game, and end with an empty line.
plain-showing = Press Enter or type next for each move, and stop to take over.
plain-moments-commands = Type moment and its number to go to one.
plain-undone-commands = Type undone and its number to review one. review comes back to the game as it stands.
plain-no-undone = You took nothing back.
plain-no-review = Type review first.
plain-no-such-row = The review has nothing with that number. Type moments or undone for the lists.
plain-face-down = Face down in column { $column }: { $cards }.
plain-none-face-down = No card is face down.
plain-unknown-card = an unknown card
plain-history-commands = Type review or open, and a game's number.
plain-unfinished-commands = Type continue or give up, and a game's number.
plain-lines-commands = Type line and a number to go to the end of that try.
plain-no-such-line = There is no such try. Type lines for the list.
plain-more = Type more for the rest.
plain-no-more = There is no more to read.

## The full-screen game. The keys' labels share one line, so they are short.

key-undo = Undo
key-redo = Redo
key-restart = Restart
key-lines = Earlier tries
key-lines-short = Tries
key-go-to-line = Go there
key-finish = Finish
key-hint = Hint
key-verdict = Can I still win?
key-verdict-short = Can I win?
key-rewind = Take me back
key-solution = Show me a win
key-review = Review
key-new = New deal
key-daily = Daily deal
key-choose-game = Choose a game
# The next of Yukon, Russian and Alaska.
key-next-game = Next game
key-go-to = Go to a deal
key-last-game = My last game
key-unfinished = Unfinished games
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
key-moments = Moments
key-play = Play
key-cancel = Cancel
key-name-card = That card
key-correct = Wrong card
key-earlier-card = An earlier card
key-not-listed = My card is not here
key-coach = Coach
key-stop-coach = Stop coach
screen-welcome = Any face-up card can move, and the cards on top come along. Click or drag one, use the arrow keys, or type a move such as 8h 9s. Press ! for lessons.
screen-typed-q = Press q again to quit, or c, d, h or s for a Queen.
screen-thinking = Thinking...
# Both blanks are sizes, such as 80x24.
screen-too-small = This window is too small. Yukon needs { $needs }, and it is { $has }.
screen-moves = Moves { $count }
screen-time = Time { $time }
screen-time-paused = Paused { $time }
screen-setting-bell = Bell for a wrong move or a win
screen-peeks = peeks at the hidden cards
screen-more = more
screen-help-title = How to play
screen-help-moving = Moving a card
screen-help-mouse = Mouse: drag it, or click it and then its place. One click plays a card's only move. A right click just shows where it could go.
screen-help-arrows = Arrow keys: Enter picks and puts down. Tab finds a card that can move.
screen-help-typing = Typing: 8h 9s, kd e (empty), 2c f (home), 8h or 2 4 (columns), then Enter.
screen-help-marks = Marks: ● in hand, ◄ fits here, ○ fits once uncovered, • new, → can move.
screen-help-advice = Advice: ▼ dig here, 2→ second move, ◄2 its place, ! look, ↓ face down.
screen-help-keys = Keys
screen-leave-title = Leave this game?
screen-give-up-title = Give this game up?
screen-leave = It counts as a loss unless you come back and win it. It stays in your past games.
screen-go-to = Type a number such as 172 (as in KPat), or pysol:32001, russian:172, alaska:172 or daily:2026-12-25.
screen-which-card = Which card?
screen-won-title = Well played

## The browser game: starting it

page-serving = The game is at that address until you press Ctrl-C. Every move is saved.
page-no-browser = No browser opened. Open the address yourself.
page-port-taken = Port { $port } is taken. If Yukon is running already, open http://127.0.0.1:{ $port }/ in a browser. If not, use --port 0 to find a free one.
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
page-learn = Lessons
page-puzzles = Puzzles
page-statistics = Statistics
page-lines = Earlier tries
page-unfinished = Unfinished games
page-share = Share and files
page-settings = Settings
page-help = How to play
page-this-game = This game
page-go-to = Go to
page-streak = Streak: { $count }
page-daily-won = Daily won
page-close = Close
page-dismiss = Put away
page-next-move = Next move
page-previous-move = Previous move

## The browser game: the table

page-moves = Moves: { $count }
page-won = You won
page-thinking = Thinking…
page-which-card = Which card did you turn over?
page-not-that-card = Not the { $card }?
page-correct-table = Edit the table
page-correct = Correct a card
page-correct-another = Or correct another card
page-coach = Start the coach
page-stop-coach = Stop the coach
page-edits-wait = Finish editing the table

## The browser game: for screen readers

page-table = Card table
page-table-help = Arrow keys move between cards. Enter plays a card's best move. Space picks a card up. T reads the table. The question mark lists every key.
# $hidden is a number of cards.
page-column = Column { $column }, { $hidden } face down
page-column-empty = Column { $column }, empty
page-foundations = Foundations
page-foundation = Foundation, up to { $card }
page-foundation-empty = Foundation, waiting for { $card }
# These three follow a card's name, in a list. $count is a number of cards.
page-card-load =
    { $count ->
        [one] 1 card on top
       *[other] { $count } cards on top
    }
page-card-uncovered = uncovered
page-card-movable = can move
page-picked-up = Picked up { $card }. Choose a column, or F for home.
page-no-such-column = The columns are 1 to 7. F sends the card home, and Esc puts it back.

## The browser game: the lesson

page-lesson-keys = With keys: Enter plays the lit card, and the arrows go from card to card.
page-lesson = Learn by playing

## The browser game: a new game

page-new-game = New game
page-leaving-loses = The game you are playing will count as a loss, unless you come back and win it.
page-fresh-deal = Deal
page-daily-deal = Today's deal
page-from-deal = Deal number
page-any-deal = Any, or one such as 172
page-from-elsewhere = From a file or text
page-from-text = A table or a game, as text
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
page-editor-kept = Your edits are saved. They count once you press Play on.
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
page-editor-too-few = That is { $count } of the 52 cards. Enter the rest, or check how many are face down and home.
page-editor-too-many = That makes { $count }, and a deck has 52 cards. Check how many are face down in each column.
page-editor-bare = Column { $column } has no face-up card. Turn over its top card, and enter it.
page-editor-ace = The Ace in column { $column } goes home at once. Put it there, and enter the card that was under it.

## The browser game: links and files

page-links = Links
page-files = Files
page-link-deal = This deal, from the start
page-link-game = This game, with your moves
page-copy = Copy
page-send = Share
page-copied = Copied.
page-copy-by-hand = It is selected, ready for you to copy.
page-export = Save a file
page-export-record = Game record
page-export-board = The table as text
page-export-kpat = Game for KPat
page-export-history = All my games
page-import = Bring games in
page-open-file = Open a file
page-open-file-note = Open a file from Yukon, KPat or PySolFC, or drop it on the table. It can hold games or statistics.
page-file-unreadable = The file "{ $name }" could not be read.

## The browser game: keeping games on a phone

page-may-be-cleared = This browser may clear your games if you stay away. Install Yukon, or save a copy.
page-starts-empty = Did you play in Safari? Its games do not come here by themselves.
page-save-copy = Save a copy
page-install = Install
page-install-why = Once installed, Yukon opens like an app, and your games are much safer.
page-install-by-menu = Look in the browser's menu for "Install" or "Add to Home Screen". If it has neither, save a copy now and then.
page-iphone = On an iPhone or iPad
page-iphone-copy = Copy your games with the button below, since the app starts with none.
page-iphone-add = Tap the browser's Share button, then "Add to Home Screen".
page-iphone-paste = Open Yukon from the Home Screen, and paste your games under Share and files.
page-copy-games = Copy my games
page-paste-games = Paste my games
page-paste-note = In Safari, choose Share and files, Install, Copy my games. Then paste them here.
page-no-clipboard = The clipboard did not work. Save a file instead.

## The browser game: settings, statistics and the review

page-settings-play = Play
page-game-is-next = It starts with your next new deal.
page-settings-look = Appearance
page-over-time = Over time
page-all-figures = All figures
page-more-games = Show more
page-unfinished-note = None of these counts as a loss unless you give it up.
page-given-up-note = Win one of these, and it counts as a win after all.
page-give-up-question = Count it as a loss?
page-keep-game = Keep it
page-lines-note = When you undo and play something else, your earlier try is kept here.
page-go-to-line = Go there

## The browser game: help

page-controls = Moving cards
page-controls-pointer = Tap a card for its best move, or drag it. You can also hold or right-click it, then tap where it should go.
page-controls-lights = While you hold a card, green shows where it can go. Dashed blue shows a card that you would have to uncover first.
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
