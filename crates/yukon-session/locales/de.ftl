### German. Model-translated, and awaiting a native speaker's review. The player is "du".
### Terms: Ablage (foundation, home), ablegen (send home), Spalte (column), Tisch (table), Zug (move),
### Spiel (deal), Partie (game), Variante (Yukon, Russian or Alaska), Tagesspiel (daily), Serie (streak),
### offen (face up), verdeckt (face down), aufdecken (turn over), frei (uncovered), verbaut (buried),
### Farbe (suit: Kreuz, Karo, Herz, Pik), Gegenfarbe (other colour), Ass, Bube, Dame, König,
### lösbar (winnable), fair (fair), Coach (coach), Tipp (hint), Wink (nudge), spicken (peek),
### mit Hilfe (helped), eigene Züge (own moves), Versuch (try), Analyse (review), Rätsel (puzzle),
### Lektion (lesson), Duell (challenge), Wertung (rating), Patzer (blunder), Abschließen (Finish).

language-name = Deutsch
language-note = Die Übersetzungen stammen von einem KI-Modell und warten noch auf eine muttersprachliche Prüfung.
list = { $first }, { $second }
sentences = { $first } { $second }

## Cards and moves

card-letters = A B D K
rank-name =
    { $rank ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] Kreuz-{ $rank }
        [D] Karo-{ $rank }
        [H] Herz-{ $rank }
       *[S] Pik-{ $rank }
    }
step-onto = { $card } auf { $target }
step-empty = { $card } in eine leere Spalte
step-column = { $card } in Spalte { $column }
step-home = { $card } auf die Ablage

## What happened

title-deal = Spiel { $deal }
title-daily = Tagesspiel { $date } (Spiel { $deal })
title-board = Dein eigener Tisch
title-of-game = { $game }: { $title }
title-daily-short = Tagesspiel, { $date }
move-count =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }, nach einem Zug.
       *[other] { $title }, nach { $count } Zügen.
    }
moved =
    { $count ->
        [0] { $step }.
        [one] { $step }, mit einer Karte darauf.
       *[other] { $step }, mit { $count } Karten darauf.
    }
turned-up = In Spalte { $column } wird { $card } aufgedeckt.
went-home =
    { $count ->
        [one] { $cards } geht auf die Ablage.
       *[other] { $cards } gehen auf die Ablage.
    }
many-went-home =
    { $count ->
        [one] Eine Karte geht auf die Ablage.
       *[other] { $count } Karten gehen auf die Ablage.
    }
undone = Zurückgenommen: { $step }.
put-back = { $card } zurückgelegt.
restarted = Zurück am Anfang. Mit „Vor“ holst du deine Züge wieder.
won =
    { $count ->
        [one] Du hast in einem Zug gewonnen. Zeit: { $time }.
       *[other] Du hast in { $count } Zügen gewonnen. Zeit: { $time }.
    }
stuck-no-moves = Es gibt keinen Zug mehr. Nimm Züge zurück oder starte ein neues Spiel.
stuck-shuttling = Es geht nicht weiter: Die Karten lassen sich nur noch hin- und herschieben. Nimm Züge zurück oder starte ein neues Spiel.
can-finish = Der Rest geht von selbst.
given-up = { $title } zählt jetzt als verloren, außer du gewinnst die Partie später noch.
stuck-as-dealt = In diesem Spiel geht es von Anfang an nicht weiter. Probier ein neues.

## Earlier tries

line-in-play = Liegt gerade auf dem Tisch.
line-branch = Ab Zug { $number }: { $step }.
line-then = Dann Zug { $number }: { $step }.
line-reach =
    { $count ->
        [one] Ein Zug, { $hidden } verdeckt.
       *[other] { $count } Züge, { $hidden } verdeckt.
    }
line-named = Bei Zug { $number } hast du { $card } eingegeben.
line-renames = In diesem Versuch hast du { $card } statt { $other } eingegeben.
line-won =
    { $count ->
        [one] In einem Zug gewonnen.
       *[other] In { $count } Zügen gewonnen.
    }
went-to-line =
    { $count ->
        [one] Hier ist der Versuch, nach einem Zug.
       *[other] Hier ist der Versuch, nach { $count } Zügen.
    }

## What stands, and what is offered

arrived-resumed = Hier ist die Partie, wie du sie verlassen hast.
arrived-left = Deine letzte Partie ist gespeichert.
arrived-gave-up = Deine letzte Partie zählt als verloren, außer du gewinnst sie später noch.
arrived-elsewhere =
    { $count ->
        [0] { $title } läuft auf deinem anderen Gerät.
        [one] { $title } läuft auf deinem anderen Gerät, mit bisher einem Zug.
       *[other] { $title } läuft auf deinem anderen Gerät, mit bisher { $count } Zügen.
    }
showing = Zug { $number } von { $count }: { $step }
sign-winnable = Lösbar
sign-unwinnable = Nicht lösbar
sign-unknown = Unklar
sign-thinking = Ich überlege …
badge-not-counted = Zählt nicht
badge-replay = Wiederholung
badge-given-up = Aufgegeben
offer-play-hint = Zug spielen
offer-show-move = Zug zeigen
offer-show-plan = Ganzer Plan
offer-earlier = Davor
offer-later = Danach
offer-show-me = Lösung zeigen
offer-peek = Spicken
offer-pause = Pause
offer-go-on = Weiter
offer-next-move = Nächster Zug
offer-stop = Stopp
offer-rewind = Zurückspulen
offer-why = Warum?
offer-why-next = Weiter
offer-undo = Zurück
offer-restart = Von vorn
offer-new = Neues Spiel
offer-review = Analyse
offer-finish = Abschließen
offer-back = Letzte Partie
offer-afresh = Neu anfangen
offer-continue = Fortsetzen
offer-give-up = Aufgeben
offer-coach = Weiter coachen

## Where a card can go

needs-host =
    { $colour ->
        [red]
            { $number ->
                [1] { $card } braucht ein rotes Ass.
                [11] { $card } braucht einen roten Buben.
                [13] { $card } braucht einen roten König.
               *[other] { $card } braucht eine rote { $rank }.
            }
       *[black]
            { $number ->
                [1] { $card } braucht ein schwarzes Ass.
                [11] { $card } braucht einen schwarzen Buben.
                [13] { $card } braucht einen schwarzen König.
               *[other] { $card } braucht eine schwarze { $rank }.
            }
    }
needs-empty-column = { $card } braucht eine leere Spalte.
needs-card = { $card } braucht { $target }.
needs-either = { $card } braucht { $first } oder { $second }.
needs-card-or-column = { $card } braucht { $target } oder eine leere Spalte.
king-is-settled = { $card } hat schon eine eigene Spalte.
can-go-home = { $card } kann auf die Ablage.
column-is-empty = Eine Spalte ist leer.
host-free = { $card } liegt frei in Spalte { $column }.
host-buried =
    { $count ->
        [one] { $card } liegt in Spalte { $column } unter einer Karte.
       *[other] { $card } liegt in Spalte { $column } unter { $count } Karten.
    }
host-same-column = { $card } liegt in derselben Spalte.
hosts-face-down =
    { $count ->
        [one] Die andere Karte ist noch verdeckt.
       *[other] Beide sind noch verdeckt.
    }
host-home = { $card } liegt auf der Ablage.
host-face-down = { $card } ist noch verdeckt.

## Refusals

refusal-face-down = { $card } liegt nicht offen.
refusal-already-home = { $card } liegt auf der Ablage und kann nicht zurück.
refusal-covered = Auf { $card } liegen noch Karten.
refusal-same-column = { $card } liegt schon in dieser Spalte.
refusal-not-a-king = In eine leere Spalte darf nur ein König.
refusal-no-empty-column = Keine Spalte ist leer.
refusal-not-next = { $first } muss vor { $card } auf die Ablage.
refusal-card-has-no-move = { $card } passt nirgends.
refusal-several-moves = { $card } passt an mehrere Stellen.
refusal-choices = Wähle einen dieser Züge: { $moves }.
refusal-empty-column = Spalte { $column } ist leer.
refusal-none-fits = Keine offene Karte in Spalte { $column } passt auf { $target }.
refusal-no-king = In eine leere Spalte darf nur ein König, und in Spalte { $column } ist keiner zu sehen.
refusal-several-fit = Mehrere Karten aus Spalte { $column } passen dorthin.
refusal-unknown-card = Deck die Karte in Spalte { $column } auf. Welche ist es?
not-turned-up = Die neue Karte kann nicht { $card } sein.
turns-up-next = { $card } geht auf die Ablage. Deck die nächste Karte in Spalte { $column } auf. Welche ist es?
turned-up-instead = Welche Karte war es in Spalte { $column }, wenn nicht { $card }?
seen-in-column = Diese Karte liegt offen in Spalte { $column }.
seen-at-home = Diese Karte liegt schon auf der Ablage.
nothing-named = Du hast in dieser Partie noch keine Karte eingegeben.
correct-in-text = Um eine Karte zu ändern, die mit der Partie kam, korrigiere sie im Text der Partie und öffne ihn neu.
turns-up-under = Leg auch { $cards } ab und deck die Karte in Spalte { $column } auf. Welche ist es?
mend-which = Dann muss eine frühere Karte falsch sein. Welche Karte hast du gerade aufgedeckt?
mend-in-column = Bei mir liegt { $card } in Spalte { $column }. Welche Karte liegt wirklich dort?
mend-at-home = Bei mir liegt { $card } auf der Ablage. Welche Karte hast du wirklich abgelegt?
mend-seen = { $card } kann dort nicht liegen.
mend-not-at-home = Mit { $card } statt { $wrong } hat eine Ablage eine Lücke. Nimm Züge zurück, bis { $wrong } wieder in der Spalte liegt, und korrigiere die Karte dort.
mend-unplayed = { $step } ist nicht erlaubt und wurde nicht gespielt.
real-moves = Beweg auch deine echten Karten: { $steps }.
real-moves-back = Falls du deine echten Karten bewegt hast, leg sie zurück: { $steps }.
real-home = { $cards } auf die Ablage
real-face-down = { $card } wieder verdeckt
real-as-shown = Leg deine echten Karten so aus wie hier gezeigt.
real-game-over = Die Partie ist aus: Es geht nicht weiter.
coach-started = Der Coach spielt mit, also zählt ein Sieg als „mit Hilfe“.
coach-stopped = Der Coach hat aufgehört. Frag nach einem Tipp, dann ist er wieder dabei.
coach-needs-real-table = Der Coach spielt nur am echten Tisch mit. Frag stattdessen nach einem Tipp.
table-untitled = Dieser Tisch wird als Yukon gespielt. Für { $game } schreib „Rules: { $game }“ darüber.
not-named = { $card } hast du nicht eingegeben, sondern { $cards }.
corrected = { $card } ersetzt { $wrong }.
corrected-taking-back =
    { $count ->
        [one] Ein späterer Zug passt nicht mehr und wird zurückgenommen.
       *[other] { $count } spätere Züge passen nicht mehr und werden zurückgenommen.
    }
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts wiederherzustellen.
cannot-finish = Noch geht der Rest nicht von selbst.
no-game = Es gibt noch keine Partie. Starte erst eine.
no-such-game = Diese Partie gibt es nicht.
no-such-rules = Die Variante „{ $text }“ gibt es nicht. Zur Wahl stehen: { $names }.
not-in-kpat = KPat kann { $game } nicht spielen. Speichere stattdessen ein Partieprotokoll.
no-such-line = Diesen Versuch gibt es in der Partie nicht.
nothing-to-give-up = Aufgeben kannst du nur eine offene Partie.
no-earlier-game = Es gibt keine frühere Partie, zu der du zurückkannst.
no-such-move = Die Partie endet bei Zug { $count }.
one-source = Gib nur eins an: „deal“, „text“ oder „data“.
bad-request = Das ist keine Anfrage: { $cause }.
unknown-field = Dieser Befehl hat kein Feld „{ $name }“, daher wurde es ignoriert.
no-first-part = Die Übertragung der Datei wurde unterbrochen. Starte sie neu.
bad-setting = Mögliche Werte für „{ $name }“: { $values }.
no-such-setting = Die Einstellung „{ $name }“ gibt es nicht. Es gibt: { $names }.
outdated = Die Karten wurden bewegt, bevor die Antwort fertig war.

## Other windows and storage

stale = Ein anderes Fenster hat diese Partie geändert, daher wurde das nicht gespielt. So steht sie jetzt.
caught-up = Ein anderes Fenster hat diese Partie geändert. So steht sie jetzt.
cannot-save = Achtung: Speichern geht nicht ({ $cause }). Du kannst weiterspielen, aber neue Züge gehen beim Beenden verloren. Die Datei ist { $place }
cannot-read = Achtung: { $place } lässt sich nicht lesen ({ $cause }). Die Datei bleibt, wie sie ist, und du kannst weiterspielen.
saving-again = Das Speichern geht wieder, und nichts ist verloren.
saving-aside = Deine Züge kommen in eine Ersatzkopie, weil die Datei dieser Partie belegt oder nicht nutzbar ist. Nichts geht verloren: Beide werden später zusammengeführt.
later-release = Achtung: { $place } stammt aus einer neueren Yukon-Version. Die Datei bleibt, wie sie ist.
file-gone = Achtung: Die Datei deiner letzten Partie fehlt: { $place }
damaged = Achtung: Eine beschädigte Datei wurde beiseitegelegt. Sie liegt unter { $place }
damaged-recovered =
    { $count ->
        [0] Achtung: Eine gespeicherte Partie war beschädigt, nur ihr Anfang wurde gerettet. Die Datei liegt unter { $place }
        [one] Achtung: Eine gespeicherte Partie war beschädigt, ein Zug wurde gerettet. Die Datei liegt unter { $place }
       *[other] Achtung: Eine gespeicherte Partie war beschädigt, { $count } Züge wurden gerettet. Die Datei liegt unter { $place }
    }

## Faults in text

on-line = Zeile { $line }:
fault-too-large = Das ist zu groß: Die Grenze liegt bei 16 MB.
fault-too-many-moves = Das sind zu viele Züge: Die Grenze liegt bei 100.000.
fault-not-text = Das ist eine Binärdatei, keine Yukon-Partie. Falls es Text ist, speichere ihn als UTF-8.
fault-encoding = Diese Zeile ist nicht in UTF-8. Speichere die Datei als UTF-8 und öffne sie neu.
fault-unknown-line = „{ $text }“ verstehe ich nicht. Wenn es nur eine Anmerkung ist, setz ein # davor.
fault-may-name-game = „{ $text }“ meint vielleicht eine Variante. Schreib stattdessen „Rules: Yukon“, „Rules: Russian“ oder „Rules: Alaska“.
fault-may-name-order = „{ $text }“ gibt vielleicht die Reihenfolge der Karten an. Beginne jede Spalte mit der hintersten Karte und lösche diese Wörter.
fault-may-name-program = „{ $text }“ meint vielleicht ein anderes Programm, das seine Spiele anders nummeriert. Lösche diese Wörter und schreib 172 für das Spiel aus KPat oder pysol:172 für das aus PySolFC.
fault-may-name-count = „{ $text }“ sagt vielleicht, welche Karten verdeckt liegen. Zeig das in den Spalten und lösche diese Wörter.
fault-counted-and-named = Diese Zahl zählt vielleicht verdeckte Karten, aber alle 52 Karten sind genannt.
fault-beside-table = „{ $text }“ steht rechts von der siebten Spalte. Gib den Ablagen eine eigene Zeile, etwa „Foundations: 2C AH“, oder lass sie weg, wenn sie leer sind.
read-as-table =
    { $count ->
        [0] Als { $game } gelesen, ohne verdeckte Karten.
        [one] Als { $game } gelesen, mit einer verdeckten Karte.
       *[other] Als { $game } gelesen, mit { $count } verdeckten Karten.
    }
read-as-deal = Als { $game } gelesen, Spiel { $deal }.
read-as-moves =
    { $count ->
        [one] Es folgt ein Zug.
       *[other] Es folgen { $count } Züge.
    }
fault-no-game = Hier steht keine Partie. Gib ein Spiel an, etwa „Deal: 172“, oder die sieben Spalten eines Tischs.
fault-not-a-card = „{ $text }“ ist keine Karte. Probier 8H, TS oder 10♠.
fault-not-a-move = „{ $text }“ ist kein Zug. Probier 8H-9S, KD-E oder 2C-F.
fault-not-a-deal = „{ $text }“ ist kein Spiel. Probier 172, pysol:32001, russian:172, daily oder daily:2026-12-25.
fault-not-a-range = „{ $text }“ ist kein Bereich. Die kleinere Zahl kommt zuerst: 1..1000 oder pysol:32000..41999.
fault-no-such-deal = Das Spiel „{ $text }“ gibt es nicht. Diese Nummern gehen von 1 bis { $last }.
fault-doubled = { $card } kommt doppelt vor.
fault-doubled-on-line = { $card } kommt in Zeile { $line } doppelt vor.
fault-doubled-on-lines = { $card } kommt doppelt vor, in den Zeilen { $first } und { $second }.
fault-missing =
    { $count ->
        [one] { $cards } fehlt.
       *[other] { $cards } fehlen.
    }
fault-unknown-count = Als <??> geschriebene Karten: { $unknown }. Nicht genannte Karten: { $absent }. Beide Zahlen müssen gleich sein.
fault-extra-column = Das ist eine achte Spalte, ein Tisch hat aber sieben.
fault-few-columns = Ein Tisch hat sieben Spalten, dieser hat { $count }. Schreib - für eine leere Spalte.
fault-column-order = Hier müsste Spalte { $column } kommen.
fault-face-down-on-top = Eine verdeckte Karte liegt auf einer offenen. Beginne jede Spalte mit der hintersten Karte.
fault-bracket = Einer Klammer fehlt das Gegenstück. Eine verdeckte Karte schreibt man so: <8H>.
fault-unclear-face-down = Es ist unklar, welche dieser Karten verdeckt liegen.
fault-unclear-order = Die Anzahl steht hinter den Karten, daher ist unklar, welches Ende der Spalte obenauf liegt.
fault-unlike-a-deal = Die Karten ergeben nicht 52. Spalte { $column } hat { $down } verdeckte und { $up } offene, frisch gegeben wären es { $dealtdown } und { $dealtup }.
face-down-form = Wenn sie verdeckt liegen, beginne jede Spalte mit einem Zeichen pro Karte oder mit ihrer Anzahl: <??> <??> KH JS oder (2) KH JS.
fault-unclear-row = Die Zeilen laufen wohl quer über die Spalten, aber in dieser ist unklar, welche Karte zu welcher Spalte gehört. Setz - in jede Lücke oder schreib für jede Spalte eine Zeile.
fault-other-json = Das sieht nach JSON aus einem anderen Programm aus. Yukon erkennt nicht, in welche Richtung die Spalten laufen und welche Karten verdeckt sind.
board-form = Schreib für jede der sieben Spalten eine Zeile, die hinterste Karte zuerst, eine verdeckte Karte als <9H> oder, wenn sie unbekannt ist, als <??>. Beispiel: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = Das letzte <??> dieser Spalte liegt frei, also offen. Gib an, welche Karte es ist.
fault-second-foundation = { $card } ist die zweite Ablage dieser Farbe. Gib pro Farbe nur die oberste Karte an.
fault-second-game = Hier beginnt eine zweite Partie. Eine Datei kann nur eine enthalten.
fault-unknown-format = Diese Yukon-Version kennt das Format „{ $text }“ nicht. Eine neuere vielleicht schon.
fault-other-rules = Das ist eine Partie „{ $text }“, nicht Yukon, Russian oder Alaska.
fault-two-rules = Als Regeln sind sowohl { $first } als auch { $second } angegeben.
fault-illegal-move = Zug { $number }, { $step }, ist nicht erlaubt.
fault-json = Diese Yukon-Datei ist in Zeile { $line } beschädigt oder abgeschnitten, daher wurde nichts gelesen.
fault-not-ours = Diese JSON-Datei enthält keine Yukon-Partien. Falls es ein Tisch aus einem anderen Programm ist: Yukon erkennt nicht, in welche Richtung die Spalten laufen und welche Karten verdeckt sind.
fault-history-too-large = Der Verlauf ist zu groß: Die Grenze liegt bei 1 GB, etwa einer Million Partien.
fault-later-release = Die Datei stammt aus einer neueren Yukon-Version und lässt sich mit dieser nicht lesen.
no-move-recovered = Aus der beschädigten Datei ließ sich kein Zug lesen, daher wurde sie nicht geöffnet.
some-moves-recovered = Achtung: Die Datei ist beschädigt. Nur die regelgerechten Züge wurden gelesen.

## Other programs' files

place-line = Der Fehler liegt in Zeile { $line }.
place-byte = Der Fehler liegt bei Byte { $byte }.
import-too-large = Die Datei ist zu groß: Sie hat über 16 MB oder 100.000 Züge oder mehr, als in eine Partie passt.
import-other-game = Das ist eine gespeicherte Partie { $name }, nicht Yukon, Russian oder Alaska.
import-no-cards = Die gespeicherte Partie enthält keine Karten.
import-cut-short = Die Datei ist abgeschnitten.
import-damaged = Die Datei ist beschädigt: „{ $text }“ gehört nicht hinein.
import-bad-deck = Die Karten ergeben nicht genau ein vollständiges Blatt.
import-impossible = So können die Karten in keiner Partie liegen.
import-partial =
    { $count ->
        [one] Achtung: Nur der erste Zug ließ sich lesen.
       *[other] Achtung: Nur die ersten { $count } Züge ließen sich lesen.
    }
import-position-only = Achtung: Der Tisch wurde ohne seine Züge geöffnet.
import-not-the-deal = Achtung: Das sind nicht die Karten von Spiel { $deal }, daher hat die Partie keine Nummer.
import-ace-sent-home = { $card } ging auf die Ablage, wie hier jedes freie Ass.
import-ace-moved = Nach Zug { $number } wurde { $card } in eine Spalte gelegt. Hier bleibt ein Ass auf der Ablage, daher entfällt dieser Zug.
import-taken-back = Zug { $number } nimmt { $card } von der Ablage. Das ist hier nicht erlaubt, daher beginnt die Partie danach.
not-one-game = Diese Datei enthält eine Statistik oder viele Partien, keine einzelne. Importiere sie stattdessen.
imported-history = Hinzugefügte Partien: { $count } von { $total } in der Datei.
imported-merged = Aktualisierte Partien: { $count }.
imported-known = Die anderen waren schon da.
imported-moved = Der Tisch zeigt jetzt den Stand der anderen Kopie.
imported-other-lines = Deine Züge findest du unter „Frühere Versuche“.
imported-unsaved = Partien, die sich nicht speichern ließen: { $count }.
import-cannot-save = Speichern geht nicht ({ $cause }). Behebe das und importiere die Datei noch einmal. Der Speicherort ist { $place }
imported-damaged =
    { $count ->
        [one] Achtung: Partie { $id } in der Datei ist beschädigt und wurde so weit wie möglich gelesen.
       *[other] Achtung: { $count } Partien in der Datei sind beschädigt, als erste { $id }. Jede wurde so weit wie möglich gelesen.
    }
imported-later = Achtung: Partien aus einer neueren Yukon-Version wurden ausgelassen: { $count }.
imported-totals = Statistik aus { $program } für { $game } hinzugefügt: { $played } gespielt, { $won } gewonnen.
imported-broken = Achtung: Die Datei ist in Zeile { $line } beschädigt oder abgeschnitten. Nur die Partien davor wurden gelesen.
cannot-export = Deine Partien lassen sich nicht lesen, daher wurde keine Kopie erstellt.
export-incomplete = Achtung: In dieser Kopie fehlen Partien, die sich nicht lesen ließen: { $count }.
import-not-found = Unter { $place } gibt es keine Statistik von { $program }. Wenn du die Datei { $name } hast, übergib sie an yukon import.
import-several-installs = { $program } ist mehrfach installiert. Eine Installation kann eine Kopie sein, daher zählt nur die mit den meisten Partien.
import-several-players = Die Partien aller { $count } Personen in der Datei werden zusammengezählt.
imported-nothing = Diese Partien sind alle schon gezählt.

## The solver

verdict-winnable = Ja, du kannst noch gewinnen.
verdict-unwinnable = Nein, diese Partie ist nicht mehr lösbar.
verdict-never = Nein, diese Partie war nie lösbar, egal wie du gespielt hättest.
verdict-unknown = Ich konnte nicht herausfinden, ob diese Partie lösbar ist.
amended = Der Tisch ist korrigiert. Spiel weiter.
amended-from-here = Der Tisch ist korrigiert. Spiel weiter, aber „Zurück“ geht nur bis hier.
not-a-real-table = Korrigieren kannst du nur einen echten Tisch, dessen verdeckte Karten du nicht angegeben hast.
needs-every-card = Das kann ich nicht sagen, ohne die verdeckten Karten zu kennen. Ein Tipp geht auch ohne sie.
kpat-needs-every-card = KPat braucht jede Karte, und die verdeckten sind nicht bekannt.
never-winnable = Diese Partie war nie lösbar, also hilft auch Zurückspulen nicht.
rewind-not-needed = Von hier aus kannst du noch gewinnen, daher wurde nichts zurückgenommen.
would-peek = Damit spickst du bei den verdeckten Karten, also zählt ein Sieg als „mit Hilfe“.
would-peek-again = Wähle noch einmal „Analyse“, um fortzufahren.
peeked = Damit hast du bei den verdeckten Karten gespickt, also zählt ein Sieg als „mit Hilfe“.
rewound =
    { $count ->
        [one] Zurückgenommen: { $step }. Das hatte den Sieg gekostet. Von hier aus kannst du gewinnen.
       *[other] { $count } Züge zurückgenommen, denn { $step } hatte den Sieg gekostet. Von hier aus kannst du gewinnen.
    }
solution =
    { $count ->
        [one] Hier ist eine Lösung in einem Zug.
       *[other] Hier ist eine Lösung in { $count } Zügen.
    }
stopped = Angehalten. Du bist dran.
not-counted = Die frühere Partie behält ihr Ergebnis, und dieser Versuch zählt nicht.
playing-on =
    { $number ->
        [0] Du spielst noch einmal von vorn.
       *[other] Du spielst ab Zug { $number } weiter.
    }

## The coach

hint = Tipp: { $step }.
hint-won = Du hast gewonnen.
hint-look-home = Eine Karte kann gefahrlos auf die Ablage.
hint-look =
    { $count ->
        [one] Schau auf Spalte { $column }: Mit einem Zug deckst du eine Karte auf.
       *[other] Schau auf Spalte { $column }: In { $count } Zügen deckst du eine Karte auf.
    }
hint-step = Schritt { $number } von { $count }: { $step }.
hint-chance = Siegchance: { $chance }.
hint-chance-winnable = Siegchance, falls das Spiel lösbar ist: { $chance }.
hint-avoids = { $step } hat den Sieg gekostet, daher meidet der Tipp diesen Zug.
hint-beware = Vorsicht: { $step } hat dich schon einmal den Sieg gekostet.
hint-safe-home = Keine andere Karte braucht sie noch.
hint-turns-up = Das deckt eine Karte in Spalte { $column } auf.
hint-prepares =
    { $count ->
        [one] In einem Zug deckst du eine Karte in Spalte { $column } auf.
       *[other] In { $count } Zügen deckst du eine Karte in Spalte { $column } auf.
    }
hint-wins =
    { $count ->
        [one] Damit gewinnst du.
       *[other] So gewinnst du in { $count } Zügen.
    }
hint-no-way-forward = Es geht nicht weiter: Du kannst weder eine Karte aufdecken noch gewinnen. So spielst du nur noch zu Ende.
hint-no-way-found = Ich sehe nicht, wie es weitergeht, aber vielleicht gibt es einen Weg.
effect-frees-host = Das macht { $target } für { $card } frei.
effect-frees-for-home = Das macht { $card } für die Ablage frei.
effect-empties = Das leert Spalte { $column } für { $card }.
effect-builds = Dann kann auch { $card } auf die Ablage.
effect-separates = Das nimmt { $target } von { $card } herunter, denn { $card } braucht diesen Platz.
effect-rearranges = Das bereitet einen späteren Zug vor.

## The daily and its calendar

daily-done = Das Tagesspiel vom { $date } ist geschafft.
daily-won-before = Dieses Tagesspiel hast du schon gewonnen.
daily-won-late = Ein nachgeholter Sieg kommt in den Kalender, zählt aber nicht für deine Serie.
daily-streak =
    { $count ->
        [one] Tagesspiel-Serie: 1 Tag.
       *[other] Tagesspiel-Serie: { $count } Tage.
    }
daily-next = Das nächste Tagesspiel kommt um Mitternacht, in { $wait }.
daily-next-utc = Das nächste Tagesspiel kommt um Mitternacht UTC, in { $wait }.
daily-is-ready = Das heutige Tagesspiel ist da.
daily-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-play = Spielen
daily-see = Partie ansehen
daily-try = { $number }. Versuch
daily-share-title = { $game } Solitaire, Tagesspiel vom { $date }
daily-share-streak =
    { $count ->
        [one] 1 Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily-share-command = Spiel mit: yukon play { $deal }
daily-no-help = Ohne Hilfe
daily-no-help-or-undo = Ohne Hilfe, ohne Zurücknehmen
daily-help = Mit Hilfe: { $kinds }
daily-help-hint = Tipps
daily-help-verdict = Spicken bei verdeckten Karten
daily-help-solution = gezeigte Lösung
daily-help-file = Züge aus einer Datei
daily-help-other = sonstiger Rat
daily-other-deal = Das sind nicht die Karten des Tagesspiels vom { $date }, daher ist dies eine normale Partie.
fault-not-a-day = „{ $text }“ ist weder ein Monat noch ein Tag. Probier 2026-12, 2026-12-25 oder russian:2026-12.
badge-past-day = Früherer Tag
badge-future-day = Künftiger Tag
daily-to-come = Das Tagesspiel vom { $date } kommt erst noch. Ein Sieg zählt ab diesem Tag.
calendar-title = Tagesspiele: { $game }
calendar-streak = Serie
calendar-best-streak = Beste Serie
calendar-all-won = Tagesspiel-Siege
calendar-trophies = Pokale
calendar-trophy = Ein Pokal: Du hast jedes Tagesspiel dieses Monats gewonnen.
calendar-won = Gewonnen
calendar-won-late = Nachgeholt
calendar-unfinished = Begonnen
calendar-missed = Verpasst
calendar-open = Noch nicht gespielt
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
key-calendar = Kalender
key-copy-result = Ergebnis kopieren
key-copied = Kopiert
screen-calendar-key = Drück # für den Kalender und ein Ergebnis zum Teilen.
screen-result-copied = Kopiert, sofern dieses Terminal es erlaubt.
screen-result-prints = Auch „yukon calendar DATUM“ gibt es aus.
plain-calendar-missed = Verpasst: { $days }.
plain-calendar-run = { $first } bis { $last }
plain-calendar-commands = Zum Spielen gib daily und das Datum ein: daily { $date }. share und ein Datum zeigt das Ergebnis, calendar und ein Monat dessen Kalender.
plain-daily-won = Gib share für ein Ergebnis zum Teilen ein, oder calendar.
plain-nothing-to-share = Das Tagesspiel vom { $date } ist noch nicht gewonnen, also gibt es kein Ergebnis zum Teilen.
page-calendar = Tagesspiele
page-share-result = Ergebnis teilen
page-result = Dein Ergebnis

## The review

review-title = Analyse
review-won =
    { $count ->
        [one] Du hast in einem Zug gewonnen.
       *[other] Du hast in { $count } Zügen gewonnen.
    }
review-winnable = Du kannst noch gewinnen.
review-undecided = Ich kann nicht sagen, ob diese Partie lösbar ist.
review-unknown-cards = Ich kann nur nach den offenen Karten urteilen.
review-no-risk = Keiner deiner Züge war riskant.
review-best-card = Deine Glückskarte war { $card }, aufgedeckt bei Zug { $number }.
review-lost-try = In einem früheren Versuch kostete Zug { $number }, { $step }, den Sieg.
review-risky = Zug { $number }, { $step }, war riskant.
review-very-risky = Zug { $number }, { $step }, war sehr riskant.
review-took-place = Er belegte einen Platz, den { $card } brauchen könnte.
review-better = { $step } war sicherer.
review-better-digs =
    { $count ->
        [one] { $step } war besser: Das deckt eine Karte in Spalte { $column } auf.
       *[other] { $step } war besser: der erste von { $count } Zügen, die eine Karte in Spalte { $column } aufdecken.
    }
review-better-loses = { $step } wirkte sicherer, hätte bei diesen verdeckten Karten aber verloren. Glück gehabt.
review-plan = So bleibt die Partie lösbar: { $steps }.
review-slip = Zug { $number }, { $step }, war fast der beste.
review-next = Zug { $number }: { $step }.
review-end = Das ist der letzte Stand.
review-lost-already = Da war die Partie schon verloren.
review-cost =
    { $count ->
        [one] Das kostete einen Punkt.
       *[other] Das kostete { $count } Punkte.
    }
review-points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
review-accuracy = Die Genauigkeit beginnt bei 100. Jeder Zug, den du im ersten Anlauf selbst wählst, kostet Punkte je nach Risiko, gemessen an den offenen Karten. Tipps, zweite Versuche und Glück zählen nicht.
review-moments = Wichtige Momente
review-no-moments = Kein einzelner Zug hat viel geändert.
review-undone = Frühere Versuche
review-is-try = Früherer Versuch
review-standing = Zurück zum aktuellen Stand
review-moves = Züge der Partie
undone-lost = In einem früheren Versuch kostete Zug { $number }, { $step }, den Sieg.
undone-too-late = Bei Zug { $number } hast du { $step } probiert, da war die Partie schon verloren.
undone-winnable = Bei Zug { $number } hast du { $step } probiert. Damit war der Sieg noch möglich.
undone-unknown = Bei Zug { $number } hast du { $step } probiert.
offer-try-better = Neuer Versuch
offer-watch = Zeig mal
offer-next-moment = Weiter
offer-back-to-moment = Fertig
offer-turn-over = Aufdecken
offer-turn-back = Verdecken
offer-play-on = Hier spielen
offer-play-myself = Selbst spielen
offer-review-last = Analysieren
offer-see-try = Zum Versuch

## The lesson of a lost game

lesson-lost-by = Zug { $number }, { $step }, kostete den Sieg.
lesson-needed = { $card } hätte { $target } gebraucht.
lesson-needed-hidden = Die verdeckte Karte { $card } hätte { $target } gebraucht.
lesson-needed-better = { $target } wäre besser für { $card } frei geblieben.
lesson-in-play = { $card } hätte noch auf { $target } gemusst.
lesson-in-play-hidden = Die verdeckte Karte { $card } hätte noch auf { $target } gemusst.
lesson-in-play-better = { $target } wäre besser als Platz für { $card } liegen geblieben.
lesson-column = { $card } hätte die leere Spalte gebraucht.
lesson-column-hidden = Die verdeckte Karte { $card } hätte die leere Spalte gebraucht.
lesson-column-better = Die leere Spalte wäre besser für { $card } frei geblieben.
lesson-elsewhere = { $card } gehörte stattdessen auf { $target }.
lesson-foundation = { $card } gehörte stattdessen auf die Ablage.
lesson-own-column = { $card } gehörte stattdessen in eine leere Spalte.
lesson-covered = Der Zug verbaute { $card }. Diese Karte hättest du besser abgelegt.
lesson-free = Das verbaute { $card } zu früh: Zuerst war { $step } dran.
lesson-too-soon = Das war zu früh: Zuerst war { $step } dran.
lesson-plan-first = Zuerst waren andere Züge nötig, als letzter { $step }.
lesson-was-hidden = { $card } lag noch verdeckt.
lesson-never = Dieses Spiel war nie lösbar.
lesson-never-one = Egal, was du spielst: { $card } kommt nie frei.
lesson-never-some = Früher oder später steckt eine dieser Karten fest: { $cards }.

## What the face-up cards showed

seen-it = Das hättest du sehen können.
seen-all = Alle Karten waren bekannt.
seen-only-place = { $card } konnte auf keine andere Karte.
seen-other-gone = Der einzige andere Platz für { $card }, { $other }, lag schon auf der Ablage.
seen-other-hidden = Der einzige andere Platz für { $card }, { $other }, war noch verdeckt.
seen-other-buried = Der einzige andere Platz für { $card }, { $other }, war verbaut.
seen-deeper =
    { $count ->
        [one] Unter { $card } lag eine verdeckte Karte, unter { $other } keine.
       *[other] Unter { $card } lagen { $count } verdeckte Karten, mehr als unter { $other }.
    }
seen-planned = Ein Zug mit { $card } hätte dagegen zu einer verdeckten Karte in Spalte { $column } geführt.
seen-hidden-king = { $card } war noch verdeckt und hätte eine Spalte brauchen können.
seen-other-king = { $card } lag offen, ohne eigene Spalte.
seen-ready = { $card } war bereit für die Ablage.
seen-same-column = Danach lag { $card } in einer Spalte mit der benötigten Karte, { $target }.
seen-aimless = Der Zug half nicht beim Aufdecken, er hätte also warten können.
seen-dig =
    { $count ->
        [one] Mit einem Zug hättest du eine Karte in Spalte { $column } aufgedeckt.
       *[other] In { $count } Zügen hättest du eine Karte in Spalte { $column } aufgedeckt.
    }
luck-deal = Das war Pech und nicht deine Schuld.
luck-hint = Das war Pech: Du bist einem Tipp gefolgt, und Tipps sehen keine verdeckten Karten.
luck-same = Das war Pech: Gemessen an den offenen Karten war dein Zug der beste.
luck-best-loses = Das war Pech: Nach den offenen Karten hätte hier auch der Coach verloren.
luck-no-warning = Das war Pech: Die offenen Karten gaben keine klare Warnung.

## A better plan, a better move

plan-step = Schritt { $number } von { $count }: { $step }.
plan-keeps-win = Jetzt ist die Gefahr vorbei, und die Partie ist noch lösbar.
plan-safer = Das war der sicherere Weg.
plan-loses = Das wirkte sicherer, aber ab hier ist die Partie verloren.
try-begin = Finde einen besseren Zug als { $step }.
try-as-played = { $step } war dein Zug. Probier einen anderen.
try-loses = { $step } verliert auch. Probier einen anderen Zug.
try-unlucky = { $step } sieht gut aus, verliert aber bei diesen verdeckten Karten. Probier einen anderen Zug.
try-risky = { $step } ist auch riskant. Probier einen anderen Zug.
try-undecided = Ich kann nicht sagen, ob die Partie nach { $step } lösbar bleibt. Probier einen anderen Zug.
try-go-on = { $step } ist so weit in Ordnung. Wie geht es weiter?
try-go-on-danger = Gut: Nach { $step } bleibt die Partie lösbar, aber die Gefahr ist nicht vorbei. Wie geht es weiter?
try-keeps-win = Ja! Nach { $step } ist die Partie noch lösbar.
try-safer = Ja! { $step } ist sicherer.

## The proof that a game is lost

why-winnable = Die Partie ist nicht verloren: Sie ist noch lösbar.
why-won = Die Partie ist nicht verloren: Sie ist gewonnen.
why-stuck = { $card } steckt für immer fest.
why-stuck-too = Auch { $card } steckt fest.
why-needs-one = Zum Sieg brauchst du früher oder später { $step }.
why-needs-any = Zum Sieg brauchst du früher oder später einen dieser Züge: { $steps }.
why-after = Wenn du { $step } spielst, steckt { $card } für immer fest.
why-after-two = Wenn du { $step } und später { $then } spielst, steckt { $card } für immer fest.
why-place-gone = Das mögliche Ziel { $target } liegt schon auf der Ablage.
why-place-on-top = Das mögliche Ziel { $target } steckt über dieser Karte fest.
why-place-under-it = Das mögliche Ziel { $target } liegt unter dieser Karte.
why-place-under = Das mögliche Ziel { $target } ist unter { $under } gefangen.
why-no-column = Für die Karte lässt sich keine Spalte leeren.
why-covered = Die Karte kann nicht auf die Ablage, weil { $under } über ihr feststeckt.
why-follows-under-it = { $card } müsste vorher auf die Ablage, liegt aber unter dieser Karte.
why-follows = { $card } müsste vorher auf die Ablage, ist aber unter { $under } gefangen.
why-all-wait = So wartet jede Karte auf eine andere, und keine kann zuerst ziehen.
why-more-stuck = Weitere Karten stecken genauso fest, und keine kann zuerst ziehen.
why-hidden-card = { $card } (verdeckt in Spalte { $column })
no-such-part = Diesen Schritt gibt es nicht.

## The review in the terminal and the page

plain-review-commands = Gib at { $number } ein, um den Tisch nach diesem Zug zu lesen, oder from { $number }, um dort weiterzuspielen. moments nennt die wichtigen Momente, accuracy die Punktabzüge.
plain-trying = Gib einen Zug ein, oder board, um diesen Tisch zu lesen. done beendet den Versuch.
plain-has-undone = Gib undone ein, um deine früheren Versuche aufzulisten.
key-other-move = Anderer Zug
key-try = Probier { $step }
page-moments = Momente

## Puzzles

title-puzzle = Rätsel { $number }
title-own-puzzle = Aus deiner eigenen Partie
puzzle-goal =
    { $count ->
        [one] Deck in einem Zug eine Karte auf.
       *[other] Deck in { $count } Zügen eine Karte auf.
    }
puzzle-right =
    { $count ->
        [one] Richtig. Noch ein Zug.
       *[other] Richtig. Noch { $count } Züge.
    }
puzzle-wrong =
    { $count ->
        [one] { $step } ist erlaubt, deckt aber keine Karte auf.
       *[other] Nach { $step } geht es nicht mehr in { $count } Zügen.
    }
puzzle-no-verdict = Bei einem Rätsel musst du die Partie nicht gewinnen.
puzzle-taken-back = Versuch es von hier noch einmal.
puzzle-nudge-column = Schau auf Spalte { $column }. Verbleibende Züge: { $count }.
puzzle-nudge-card = Zieh { $card }.
puzzle-nudge-move = Spiel { $step }.
puzzle-solution = Die Lösung: { $steps }.
puzzle-solved = Gelöst!
puzzle-solved-helped = Gelöst, mit einem Wink.
puzzle-solved-second = Gelöst, im zweiten Versuch.
puzzle-solved-late = Am Ende doch gelöst.
puzzle-shown = Das ist die Lösung.
puzzle-earned =
    { $count ->
        [one] Deine Wertung steigt um einen Punkt.
       *[other] Deine Wertung steigt um { $count } Punkte.
    }
puzzle-cost =
    { $count ->
        [one] Deine Wertung sinkt um einen Punkt.
       *[other] Deine Wertung sinkt um { $count } Punkte.
    }
puzzle-miss-cost =
    { $count ->
        [one] Der Fehlversuch kostete einen Punkt.
       *[other] Der Fehlversuch kostete { $count } Punkte.
    }
puzzle-own = Hier lag dein Fehler. Finde einen besseren Zug.
puzzle-own-again = { $step } hast du auch in deiner Partie gespielt. Es gibt einen besseren Zug.
puzzle-costs =
    { $count ->
        [one] { $step } kostet etwa einen Sieg in 100 Partien.
       *[other] { $step } kostet etwa { $count } Siege in 100 Partien.
    }
puzzle-idle = Das schadet nicht, aber die eigentliche Entscheidung kommt noch.
puzzle-own-then = In deiner Partie hast du { $played } gespielt. Der Coach spielt { $better }.
puzzle-own-returns = Dieses Rätsel kommt noch einmal dran.
offer-try-again = Neuer Versuch
offer-nudge = Wink
offer-solution = Lösung
offer-next-puzzle = Neues Rätsel
offer-own-mistake = Meine Fehler
offer-puzzle-progress = Fortschritt
offer-leave-puzzle = Zur Partie
puzzle-has-no-number = Ein Rätsel aus deiner eigenen Partie hat keine Nummer, du kannst es also nur spielen.
no-puzzle = Auf dem Tisch liegt kein Rätsel.
no-such-puzzle = „{ $text }“ ist kein Rätsel. Die Nummern beginnen bei 1, zum Beispiel puzzle:17.
no-mistake-due = Du hast gerade keine Fehler zum Üben. Analysiere eine Partie, um welche zu finden.
imported-puzzles = Hinzugefügte Lektionen, Rätselergebnisse und Fehler: { $count }.
imported-no-puzzles = Achtung: Einige Rätselergebnisse sind beschädigt oder aus einer neueren Yukon-Version und wurden ausgelassen.
puzzles-title = Rätsel
puzzles-intro = Deck in möglichst wenigen Zügen eine Karte auf. Auch Fehler aus deinen eigenen Partien findest du hier. Deine Partie wartet so lange.
puzzles-lately =
    { $count ->
        [one] Dein erstes Rätsel hat deine Wertung um { $change } verändert.
       *[other] Deine letzten { $count } Rätsel haben deine Wertung um { $change } verändert.
    } { $length ->
        [one] Du bist bei Rätseln mit einem Zug.
       *[other] Du bist bei Rätseln mit { $length } Zügen.
    }
puzzles-rating = Wertung
puzzles-best-rating = Beste Wertung
puzzles-solved = Ohne Hilfe gelöst
puzzles-solved-lately = Von den letzten zehn
puzzles-mistakes-due = Zu üben
puzzles-mistakes-mended = Behoben

## Pause

paused = Die Partie ist pausiert.
key-pause = Pause
page-pause = Pause

## Someone to beat

par-pending = Der Coach spielt dieselben Karten, ohne zu spicken …
par-only-you-won = Du hast den Coach geschlagen: Ohne Spicken konnte er mit diesen Karten nicht gewinnen.
par-beaten = Du hast den Coach geschlagen. Eigene Züge: Du brauchtest { $count }, er { $par }.
par-matched = Du liegst mit dem Coach gleichauf. Eigene Züge: je { $par }.
par-both-won = Ohne die automatischen Züge brauchtest du { $count }, der Coach { $par }. Er spickt nie.
par-coach-won =
    { $par ->
        [one] Der Coach hat mit diesen Karten ohne Spicken gewonnen, in einem eigenen Zug.
       *[other] Der Coach hat mit diesen Karten ohne Spicken gewonnen, in { $par } eigenen Zügen.
    }
par-coach-lost = Ohne Spicken konnte der Coach mit diesen Karten nicht gewinnen.
par-both-lost = Auch der Coach konnte mit diesen Karten nicht gewinnen.
offer-challenge = Herausfordern
offer-compare = Vergleichen
challenge-heading = Yukon Solitaire, { $title }.
challenge-friend = Dein Gegenüber
challenge-you = Du
challenge-won =
    { $count ->
        [one] { $name } hat mit diesen Karten in einem eigenen Zug gewonnen. Zeit: { $time }.
       *[other] { $name } hat mit diesen Karten in { $count } eigenen Zügen gewonnen. Zeit: { $time }.
    }
challenge-lost =
    { $count ->
        [0] { $name } hat alle Karten aufgedeckt, aber nicht gewonnen.
        [one] { $name } hat mit diesen Karten verloren, eine blieb verdeckt.
       *[other] { $name } hat mit diesen Karten verloren, { $count } blieben verdeckt.
    }
challenge-helped = Das war mit Hilfe.
challenge-replay = Das war nicht der erste Versuch.
challenge-dare = Kannst du es besser?
challenge-badge =
    { $count ->
        [one] Zu schlagen: 1 eigener Zug
       *[other] Zu schlagen: { $count } eigene Züge
    }
challenge-badge-lost = Zu schlagen: { $count } noch verdeckt
challenge-waits = Sobald deine Partie zu Ende ist, siehst du beide nebeneinander.
challenge-you-win = Du gewinnst das Duell.
challenge-friend-wins = { $name } gewinnt das Duell.
challenge-draw = Das Duell endet unentschieden.
challenge-you-chose = Du hast besser entschieden.
challenge-friend-chose = { $name } hat besser entschieden.
challenge-chose-alike = Ihr habt etwa gleich gut entschieden.
challenge-you-luckier = Du hattest mehr Glück.
challenge-friend-luckier = { $name } hatte mehr Glück.
challenge-luck-alike = Ihr hattet etwa gleich viel Glück.
challenge-parted = Bei Zug { $number } trennten sich eure Wege. Du hast { $ours } gespielt. { $name } hat { $theirs } gespielt.
challenge-same-moves = Ihr habt dieselben Züge gemacht.
challenge-one-stopped = Ihr habt dieselben Züge gemacht, bis jemand von euch aufgehört hat.
challenge-row-result = Ergebnis
challenge-row-moves = Eigene Züge
challenge-row-time = Zeit
challenge-row-accuracy = Genauigkeit
challenge-row-help = Hilfe
challenge-result-won = Gewonnen
# Checked.
challenge-result-lost = Verloren: { $count } verdeckt, { $home } abgelegt
challenge-aid-help = Ja
challenge-aid-replay = Früherer Versuch
challenge-aid-undo = Nur Zurücknehmen
challenge-aid-none = Keine
challenge-name = Dein Name, wenn du magst
challenge-note = Dein Gegenüber bekommt dieselben Karten und dein Ergebnis, aber nicht deine Züge. Karten, die von selbst auf die Ablage gehen, und „Abschließen“ zählen nicht als eigene Züge.
challenge-title = Duell
challenge-send-back = Deins zurücksenden
not-finished = Diese Partie ist noch nicht zu Ende. Gewinne sie erst oder gib sie auf.
cannot-challenge = Eine Lektion, ein Rätsel oder ein Tisch mit unbekannten Karten lässt sich nicht als Duell senden.
not-challenged = Zu dieser Partie hat dich niemand herausgefordert.
own-challenge = Das ist dein eigenes Duell. Schick den Link an jemand anderen.
cannot-hand-over = Eine Lektion oder ein Rätsel lässt sich nicht auf einem anderen Gerät fortsetzen.
too-long-for-a-link = Diese Partie ist zu lang für einen Link. Speichere sie stattdessen als Datei.
bad-link = Dieser Link ist abgeschnitten oder beschädigt, daher wurde nichts geöffnet. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
later-link = Dieser Link stammt aus einer neueren Yukon-Version. Aktualisiere und öffne ihn dann noch einmal.
key-copy-challenge = Duell kopieren
screen-challenge-prints = Füge ein erhaltenes Duell am Tisch ein, um es zu spielen. „yukon challenge“ gibt deins aus.
page-challenge = Zum Duell herausfordern
page-challenge-link = Der Link zum Verschicken
page-challenge-chart = Noch verdeckte Karten, Zug für Zug
page-newcomer = Neu bei Yukon? Diese Partie kann warten.
page-hand-over = Auf anderem Gerät fortsetzen
page-hand-over-note = Richte die Kamera deines anderen Geräts hierauf oder öffne dort den Link. Es ist auf beiden dieselbe Partie, und sie zählt nur einmal. Zurück geht es genauso.
page-hand-over-link = Ein Link für deine eigenen Geräte
page-hand-over-code = QR-Code des Links

## The rules

rules-title = Die Regeln
rules-goal = Leg alle 52 Karten ab: jede Farbe auf ihre Ablage, vom Ass bis zum König. Nur eine freie Karte kann auf die Ablage, und sie kommt nie zurück.
rules-building = Eine Karte passt auf eine freie Karte der Gegenfarbe, die um eins höher ist: eine rote 8 auf eine schwarze 9.
rules-building-russian = Eine Karte passt nur auf die nächsthöhere derselben Farbe, wenn diese frei liegt: 8♥ auf 9♥.
rules-building-alaska = Eine Karte passt auf die nächsthöhere oder nächstniedrigere derselben Farbe, wenn diese frei liegt: 8♥ auf 9♥ oder auf 7♥. Ein König passt auf seine Dame und eine 2 auf ihr Ass, aber nie ein König auf ein Ass oder ein Ass auf einen König.
rules-any-card = Du kannst jede offene Karte bewegen, egal wie tief sie liegt. Die Karten darauf kommen mit, geordnet oder nicht.
rules-turning = Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt. Ein freies Ass geht sofort auf die Ablage.
rules-turning-alaska = Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt. Ein Ass wartet, bis du es ablegst, denn seine 2 braucht es vielleicht noch.
rules-kings = In eine leere Spalte darf nur ein König, samt den Karten darauf. Einen Talon gibt es nicht.
in-short-yukon = Absteigend anlegen, Rot und Schwarz im Wechsel.
in-short-russian = Absteigend in derselben Farbe anlegen.
in-short-alaska = Auf- oder absteigend in einer Farbe. Asse selbst ablegen.

## The course

course-title = Lektionen
course-intro = Kurze Lektionen direkt mit den Karten. Deine Partie wartet so lange, und nichts hier zählt für deine Statistik.
course-complete = Du hast alle Lektionen geschafft. Du kannst jede noch einmal spielen.
course-done = Geschafft
title-lesson = { $title } ({ $number } von { $count })
no-such-lesson = Die Lektion „{ $text }“ gibt es nicht. Gib ihre Nummer an oder einen dieser Namen: { $names }.
learn-title-building = So ziehst du
learn-title-kings = Könige und Ablagen
learn-title-backwards = Rückwärts denken
learn-title-purpose = Gezielt ziehen
learn-title-plan = Weiter vorausschauen
learn-title-deepest = Im tiefsten Stapel graben
learn-title-rival = Wer braucht den Platz mehr?
learn-title-home = Nicht zu früh ablegen
learn-title-column = Eine Spalte warten lassen
learn-building = Eine Karte passt auf die nächsthöhere der Gegenfarbe, und die Karten darauf kommen mit.
learn-building-russian = Eine Karte passt nur auf die nächsthöhere derselben Farbe, etwa Herz auf Herz. Die Karten darauf kommen mit.
learn-building-alaska = Eine Karte passt auf die nächsthöhere oder -niedrigere derselben Farbe, etwa Herz auf Herz. Die Karten darauf kommen mit.
learn-building-1 = Eine Karte passt auf die nächsthöhere, Rot und Schwarz im Wechsel. Zieh { $card } auf { $target }.
learn-building-1-russian = In Russian passt eine Karte nur auf die nächsthöhere derselben Farbe. Zieh { $card } auf { $target }.
learn-building-1-alaska = In Alaska passt eine Karte auf die nächsthöhere oder -niedrigere derselben Farbe. Zieh { $card } auf { $target }.
learn-building-2 = Dein Ziel ist, die verdeckten Karten aufzudecken. Finde den Zug: eins höher, Gegenfarbe.
learn-building-2-russian = Dein Ziel ist, die verdeckten Karten aufzudecken. Finde den Zug: eins höher, gleiche Farbe, etwa Herz auf Herz.
learn-building-2-alaska = Dein Ziel ist, die verdeckten Karten aufzudecken. Finde den Zug: diesmal auf eine niedrigere Karte.
learn-building-3 = Du kannst jede offene Karte bewegen, auch eine verbaute. Die Karten darauf kommen mit. Zieh { $card }.
learn-kings = In eine leere Spalte darf nur ein König. Du gewinnst, wenn du jede Farbe vom Ass bis zum König ablegst.
learn-kings-1 = In eine leere Spalte darf nur ein König. Zieh { $card } dorthin.
learn-kings-2 = Du gewinnst, wenn jede Farbe auf ihrer Ablage liegt, vom Ass bis zum König. Jetzt ist { $card } dran: Leg die Karte ab.
learn-kings-2-alaska = Du gewinnst, wenn du jede Farbe vom Ass bis zum König ablegst. Hier legst du auch die Asse selbst ab. Leg { $card } ab.
learn-kings-3 = Hier brauchst du zwei Züge, um eine Karte aufzudecken. Wenn du einmal nicht weiterweißt, frag nach einem Tipp.
learn-backwards = Such dir eine Karte, die auf einer verdeckten liegt. Wohin könnte sie, und was muss vorher weg?
learn-purpose = Hilft ein Zug nicht beim Aufdecken, lass ihn warten. Vielleicht braucht eine andere Karte den Platz dringender.
learn-plan = Die nächste verdeckte Karte ist nicht immer die beste. Such einen längeren Weg, der dir mehr offenlässt.
learn-plan-russian = Achte auf die Karten, die mitkommen. Landet eine in derselben Spalte wie die Karte, die sie braucht, kommt sie vielleicht nie dorthin.
learn-plan-alaska = Der kürzeste Weg ist oft der falsche. Eine Karte hat in ihrer Farbe zwei Plätze und kann beide verlieren.
learn-deepest = Wenn du die Wahl hast, nimm die Spalte mit mehr verdeckten Karten.
learn-rival = Karten gleichen Werts, beide rot oder beide schwarz, wollen auf dieselben Plätze, auch verdeckte. Frag dich, welche einen Platz dringender braucht.
learn-home = An eine abgelegte Karte kannst du nichts mehr anlegen. Lass sie liegen, solange eine niedrigere sie brauchen könnte.
learn-home-alaska = An eine abgelegte Karte kannst du nichts mehr anlegen. Lass sie liegen, solange die nächste ihrer Farbe sie brauchen könnte.
learn-column = Zieh einen König nur mit einem Plan in eine leere Spalte. Vielleicht braucht ein anderer König sie dringender.
learn-choose = Finde den besten Zug.
learn-turned = Ja! Du hast eine Karte aufgedeckt.
learn-right = Ja!
learn-whole-plan = Der ganze Plan: { $steps }.
learn-avoided =
    { $count ->
        [one] Stattdessen { $step } zu spielen, hätte etwa einen Sieg in 100 Partien gekostet.
       *[other] Stattdessen { $step } zu spielen, hätte etwa { $count } Siege in 100 Partien gekostet.
    }
learn-ready = Mehr brauchst du zum Spielen nicht. Die anderen Lektionen zeigen, wie du öfter gewinnst.
learn-guard = Das war die letzte Lektion. Soll ich vor einem Patzer noch einmal nachfragen?
learn-guard-on = Das war die letzte Lektion. Vor einem Patzer frage ich noch einmal nach.
offer-next = Weiter
offer-next-lesson = Neue Lektion
offer-skip-lesson = Überspringen
offer-play-a-game = Partie spielen
offer-course = Lektionen
offer-second-thought = Ja, frag nach

## A second thought

# Checked.
second-thought-means = Ich sehe nur die offenen Karten. Ein Sieg zählt nur als „mit Hilfe“, wenn ich nachgefragt habe.
second-thought = Wirklich { $step }?
ahead-loses = Das kostet den Sieg.
ahead-last-place = Damit verliert { $card } den letzten freien Platz.
ahead-other-king = { $card } braucht diese Spalte vielleicht.
ahead-same-column = Dann liegt { $card } in einer Spalte mit der benötigten Karte, { $target }.
ahead-dig = Schau erst auf Spalte { $column }.
ahead-aimless = Das hilft nicht beim Aufdecken.
offer-play-anyway = Trotzdem

## Skill

skill = Du würdest etwa { $count } von 100 zufälligen Spielen gewinnen. Der Coach gewinnt { $coach }.
skill-margin =
    { $count ->
        [one] Sehr wahrscheinlich liegt der Wert zwischen { $low } und { $high }, gemessen an deinen eigenen Entscheidungen in der letzten Partie.
       *[other] Sehr wahrscheinlich liegt der Wert zwischen { $low } und { $high }, gemessen an deinen eigenen Entscheidungen in den letzten { $count } Partien.
    }
skill-rising =
    { $count ->
        [one] Du wirst besser: von { $before } auf { $now } in deiner letzten Partie.
       *[other] Du wirst besser: von { $before } auf { $now } in deinen letzten { $count } Partien.
    }
skill-falling =
    { $count ->
        [one] In deiner letzten Partie ist der Wert von { $before } auf { $now } gesunken.
       *[other] In deinen letzten { $count } Partien ist der Wert von { $before } auf { $now } gesunken.
    }
skill-steady =
    { $count ->
        [one] In deiner letzten Partie hat sich der Wert nicht deutlich verändert.
       *[other] In deinen letzten { $count } Partien hat sich der Wert nicht deutlich verändert.
    }
skill-to-come =
    { $count ->
        [one] Noch eine Partie, dann siehst du hier deine Spielstärke, Glück und Pech herausgerechnet.
       *[other] Noch { $count } Partien, dann siehst du hier deine Spielstärke, Glück und Pech herausgerechnet.
    }
focus-purpose = Du machst oft Züge, die warten könnten.
focus-plan = Du ziehst oft ohne Plan, wenn sich keine Karte sofort aufdecken lässt.
focus-deepest = Du gräbst oft in einem flachen Stapel, obwohl du an einen tieferen herankämst.
focus-rival = Du belegst oft einen Platz wie die letzte schwarze 9, den eine andere Karte dringender braucht.
focus-home = Du legst oft eine Karte ab, obwohl eine andere sie noch braucht.
focus-column = Du füllst eine leere Spalte oft zu früh.
focus-cost =
    { $games ->
        [one]
            { $count ->
                [0] In deiner letzten Partie hat dich das bisher weniger als einen Sieg gekostet.
                [one] In deiner letzten Partie hat dich das etwa einen Sieg gekostet.
               *[other] In deiner letzten Partie hat dich das etwa { $count } Siege gekostet.
            }
       *[other]
            { $count ->
                [0] In deinen letzten { $games } Partien hat dich das bisher weniger als einen Sieg gekostet.
                [one] In deinen letzten { $games } Partien hat dich das etwa einen Sieg gekostet.
               *[other] In deinen letzten { $games } Partien hat dich das etwa { $count } Siege gekostet.
            }
    }
focus-luck =
    { $count ->
        [0] Pech hat dich keinen gekostet.
        [one] Pech hat dich einen gekostet.
       *[other] Pech hat dich { $count } gekostet.
    }
focus-better = Die Übung „{ $title }“ wirkt. Fehler in zehn Partien: vorher { $before }, seitdem { $now }.
focus-no-better = Die Übung „{ $title }“ zeigt noch keine Wirkung. Fehler in zehn Partien: vorher { $before }, seitdem { $now }.
offer-drill = Das üben
stats-drill = Zum Üben: yukon play drill:{ $name }
plain-drill = Zum Üben gib drill { $name } ein.
plain-course = Gib learn ein, um weiterzumachen, oder learn und die Nummer einer Lektion.

## Settings

settings-title = Einstellungen
setting-auto_home = Sichere Karten automatisch ablegen
setting-winnable_only = Nur lösbare Spiele
setting-fair = Nur faire Spiele
# Checked.
fair-means = Ein faires Spiel kannst du gewinnen, ohne die verdeckten Karten zu kennen. Mit den Tipps klappt das immer, mit anderen guten Zügen meistens.
setting-difficulty = Schwierigkeit
setting-rules = Variante
setting-live_verdict = Zeigen, ob noch lösbar (zählt als Hilfe)
setting-second_thought = Vor einem Patzer nachfragen
setting-language = Sprache
setting-english_letters = A, J, Q und K auf den Karten
setting-theme = Design
setting-four_colour = Vierfarbiges Blatt
setting-animations = Animationen
setting-ascii = Nur einfache Zeichen (ASCII)
setting-large_marks = Größere Schrift und Karten
setting-left_handed = Anordnung für die linke Hand
setting-mark_movable = Spielbare Karten zeigen
setting-sounds = Töne
setting-haptics = Vibration
setting-hide_clock = Uhr ausblenden
setting-back = Kartenrücken
setting-felt = Filz
value-on = An
value-off = Aus
value-any = Beliebig
value-yukon = Yukon
value-russian = Russian
value-alaska = Alaska
value-easy = Leicht
value-medium = Mittel
value-hard = Schwer
value-auto = Automatisch
value-dark = Dunkel
value-light = Hell
value-mountains = Berge
value-aurora = Polarlicht
value-lattice = Gitter
value-plain = Schlicht
value-green = Grün
value-blue = Blau
value-wine = Weinrot
value-slate = Schiefer

## Statistics

stats-title = Statistik
stats-played = Gespielt
stats-won = Gewonnen
stats-won-without-help = Ohne Hilfe gewonnen
stats-won-with-help = Mit Hilfe gewonnen
stats-lost = Verloren
stats-streak = Aktuelle Serie
stats-best-streak = Beste Serie
stats-best-time = Bestzeit
stats-fewest-moves = Wenigste Züge
stats-win-rate = Siegquote
stats-unfinished = Offen
stats-best-time-without-help = Bestzeit ohne Hilfe
stats-fewest-moves-without-help = Wenigste Züge ohne Hilfe
stats-played-elsewhere = In anderen Programmen gespielt
stats-won-without-undo = Ohne Zurücknehmen gewonnen
stats-accuracy = Genauigkeit
stats-won-easy = Leichte Spiele gewonnen
stats-won-medium = Mittlere Spiele gewonnen
stats-won-hard = Schwere Spiele gewonnen
won-of-played = { $won } von { $played }
accuracy = Genauigkeit { $accuracy }
stats-tally = { $won } von { $played } gewonnen. Serie: { $streak }.
stats-new-best-time = Das ist deine Bestzeit.
percent = { $share } %
stats-played-in-kpat = In KPat gespielt
stats-headline =
    { $played ->
        [one] Du hast { $won } von 1 Partie gewonnen.
       *[other] Du hast { $won } von { $played } Partien gewonnen.
    }
stats-trend = Von den letzten { $games } hast du { $won } gewonnen, von den { $games } davor { $before }.
stats-empty = Noch keine beendeten Partien.
stats-other-games = Außerdem gespielt: { $games }. Ansehen mit: yukon stats --rules { $example }
stats-period =
    { $count ->
        [one] Partien pro Tag
       *[other] Partien pro { $count } Tage
    }
history-title = Frühere Partien
result-won = Gewonnen
result-lost = Verloren
result-unfinished = Offen
stats-in-period = Ab { $date }: { $won } von { $played } gewonnen, { $helped } mit Hilfe.

## The command line

cannot-open = { $place } lässt sich nicht lesen: { $cause }.
change-not-saved = Die Änderung ließ sich nicht speichern.
give-up-which = Aufgeben kannst du nur eigene Partien: die aktuelle oder past:N aus „yukon history“.
unfinished-none = Du hast keine offenen Partien.
needs-terminal = Das Spiel im Vollbild braucht ein Terminal. Für Pipes und Screenreader gibt es: yukon play --plain
survey-counts = Spiele: { $deals }. Gewonnen: { $won }. Verloren: { $lost }. Unklar: { $unknown }.
survey-share = Anteil gewonnen: { $share } % (95-%-Intervall: { $low } % bis { $high } %).
survey-proofs = Urteile mit geprüftem Beweis: { $certified }. Abgelehnte Beweise: { $uncertified }.
survey-uncertified = Der Beweis für Spiel { $deal } wurde abgelehnt, daher gilt das Urteil als unklar.
proof-holds = { $name } { $verdict }: Der Beweis stimmt.
proof-none = Das Urteil ist unklar, daher wurde kein Beweis geschrieben. Probier es mit mehr --nodes oder --memory.
proof-cannot-write = { $place } lässt sich nicht schreiben: { $cause }.
proof-would-replace-game = { $place } ist die Partie selbst. Wähle für den Beweis eine andere Datei.
proof-too-large = Das ist größer als { $megabytes } MB, die Grenze für einen Beweis.
proof-not-a-proof = Das ist kein Beweis. Erzeuge einen mit: yukon solve PARTIE --proof DATEI
proof-unsupported = Dieser Beweis hat ein neueres Format oder gilt für andere Regeln.
proof-other-game = Dieser Beweis gilt für { $theirs }, die Partie ist aber { $ours }.
proof-cut = Der Beweis ist abgeschnitten: Seine letzte Zeile lautet nicht „End“.
proof-other-position = Dieser Beweis gilt für eine andere Stellung.
proof-unreadable = Zeile { $line } des Beweises lässt sich nicht lesen.
proof-illegal-move = Der Zug in Zeile { $line } des Beweises ist nicht erlaubt.
proof-does-not-follow = Die Behauptung in Zeile { $line } des Beweises ist nicht schlüssig.
proof-no-conclusion = Der Beweis endet vor seinem Urteil.
typed-no-lines = Du hast noch keinen Zug gemacht.

## The plain dialogue

plain-welcome = Gib einen Zug wie 8h 9s ein, oder help. Jede Spalte wird ab der hintersten Karte gelesen.
plain-help =
    Ziehen: 8h 9s legt Herz-8 auf Pik-9. kd e zieht einen König in eine leere Spalte. 2c f legt eine Karte ab. 8h allein spielt den einzigen Zug dieser Karte. 2 4 zieht von Spalte 2 in Spalte 4. Beim Eingeben gelten die englischen Buchstaben: j Bube, q Dame, k König, a Ass und c Kreuz, d Karo, h Herz, s Pik.
    Ansehen: board. Eine Zahl von 1 bis 7 liest diese Spalte. home. moves nennt deine möglichen Züge. where 8h sagt, wohin diese Karte könnte. status. rules.
    Spielen: undo, redo, restart, finish, pause, quit. Jeder Zug wird gespeichert. lines nennt deine früheren Versuche.
    Zu zweit: challenge und dein Name macht aus einer beendeten Partie einen Text zum Verschicken. Füge ein Duell ein, um es zu spielen, und gib danach compare ein.
    Diese Partie aufgeben: new, deal 172, yukon, russian, alaska oder einfach give up. Sie für später aufheben: daily oder paste. back führt zu deiner letzten Partie zurück, unfinished nennt die anderen.
    Rat nach den offenen Karten: nudge sagt, wo du suchen sollst, hint nennt den Zug, plan alle Schritte. play spielt ihn.
    Lernen: learn setzt die Lektionen fort, lessons listet sie auf.
    Diese Befehle spicken bei den verdeckten Karten, also zählt ein Sieg als „mit Hilfe“: verdict sagt, ob du noch gewinnen kannst, und why, warum nicht. rewind spult dorthin zurück, wo es noch ging. solution zeigt eine Lösung. review findet den Zug, der den Sieg gekostet hat.
    Nach einer Analyse: try, watch, moments, accuracy, undone für zurückgenommene Versuche, reason, at 5, from 5 und face up.
    Für ein Rätsel, bei dem diese Partie bleibt, wie sie ist: puzzle, puzzle 17 oder puzzle mine. puzzles nennt deinen Fortschritt.
    Am echten Tisch: paste übernimmt die Karten und fragt nach jeder, die du aufdeckst. correct oder correct 7h korrigiert eine falsche Karte. coach gibt nach jedem Zug einen Tipp, bis du coach off eingibst.
    Außerdem: stats, calendar, share, history, record, settings. Eine Einstellung ändern: set difficulty easy.
plain-puzzles = Gib puzzle für das nächste Rätsel ein, puzzle 17 für genau dieses oder puzzle mine für einen eigenen Fehler.
plain-unknown = „{ $text }“ ist weder Zug noch Befehl. Gib help für die Liste ein.
plain-home = Ablage: { $cards }.
plain-not-offered = Das geht gerade nicht. Gib help für die Liste ein.
plain-nothing-home = Auf der Ablage liegt keine Karte.
plain-column =
    { $count ->
        [0] Spalte { $column }: { $cards }.
       *[other] Spalte { $column }: { $count } verdeckt, dann { $cards }.
    }
plain-empty-column = Spalte { $column }: leer.
plain-move-count =
    { $count ->
        [0] Kein Zug ist möglich.
        [one] Ein Zug ist möglich.
       *[other] { $count } Züge sind möglich.
    }
plain-status = { $title }. Züge: { $count }. Zeit: { $time }.
plain-mark = Diese Partie ist markiert: { $mark }.
plain-offers =
    { $count ->
        [0] Gib { $last } ein.
       *[other] Gib { $others } oder { $last } ein.
    }
plain-no-hint = Es gibt keinen Tipp zum Spielen. Gib hint ein, um einen zu bekommen.
plain-confirm = Diese Partie aufgeben? Sie zählt als verloren, außer du gewinnst sie später noch. Gib yes oder no ein.
plain-kept = Deine Partie geht weiter.
plain-name-the-card = Gib die Karte ein, etwa 7h. which nennt die möglichen Karten, cancel bricht ab.
plain-not-listed = Wenn deine Karte woanders auf dem Tisch angezeigt wird, gib correct ein.
plain-may-be = Infrage kommen: { $cards }.
plain-cancelled = Nichts wurde geändert.
plain-pasting = Füge die Partie ein und schließ mit einer Leerzeile ab.
plain-showing = Drück für jeden Zug Enter oder gib next ein. Mit stop übernimmst du.
plain-moments-commands = Gib moment und eine Nummer ein, um dorthin zu springen.
plain-undone-commands = Gib undone und eine Nummer ein, um den Versuch zu analysieren. review führt zum aktuellen Stand zurück.
plain-no-undone = Du hast nichts zurückgenommen.
plain-no-review = Gib zuerst review ein.
plain-no-such-row = Diese Nummer gibt es in der Analyse nicht. Gib moments oder undone für die Listen ein.
plain-face-down = Verdeckt in Spalte { $column }: { $cards }.
plain-none-face-down = Keine Karte ist verdeckt.
plain-unknown-card = eine unbekannte Karte
plain-history-commands = Gib review oder open und die Nummer einer Partie ein.
plain-unfinished-commands = Gib continue oder give up und die Nummer einer Partie ein.
plain-lines-commands = Gib line und eine Nummer ein, um ans Ende dieses Versuchs zu springen.
plain-no-such-line = Diesen Versuch gibt es nicht. Gib lines für die Liste ein.
plain-more = Gib more für den Rest ein.
plain-no-more = Mehr gibt es nicht zu lesen.

## The full-screen game

key-undo = Zurück
key-redo = Vor
key-restart = Von vorn
key-lines = Frühere Versuche
key-lines-short = Versuche
key-go-to-line = Dorthin
key-finish = Abschließen
key-hint = Tipp
key-verdict = Noch lösbar?
key-verdict-short = Lösbar?
key-rewind = Zurückspulen
key-solution = Lösung zeigen
key-review = Analyse
key-new = Neues Spiel
key-daily = Tagesspiel
key-choose-game = Variante wählen
key-next-game = Nächste Variante
key-go-to = Spiel wählen
key-last-game = Letzte Partie
key-unfinished = Offene Partien
key-help = Hilfe
key-menu = Menü
key-quit = Beenden
key-close = Schließen
key-choose = Wählen
key-change = Ändern
key-leave = Verlassen
key-stay = Weiterspielen
key-give-up = Aufgeben
key-deal = Geben
key-earlier = Davor
key-later = Danach
key-moments = Momente
key-play = Spielen
key-cancel = Abbrechen
key-name-card = Diese Karte
key-correct = Falsche Karte
key-earlier-card = Frühere Karte
key-not-listed = Meine Karte fehlt
key-coach = Coach
key-stop-coach = Coach aus
screen-welcome = Du kannst jede offene Karte bewegen, die Karten darauf kommen mit. Nimm die Maus oder die Pfeiltasten oder gib einen Zug wie 8h 9s ein. Drück ! für Lektionen.
screen-typed-q = Drück noch einmal q zum Beenden oder c, d, h oder s für eine Dame.
screen-thinking = Ich überlege ...
screen-too-small = Dieses Fenster ist zu klein. Yukon braucht { $needs }, es hat aber { $has }.
screen-moves = Züge { $count }
screen-time = Zeit { $time }
screen-time-paused = Pause { $time }
screen-setting-bell = Signalton bei falschem Zug oder Sieg
screen-peeks = spickt bei verdeckten Karten
screen-more = mehr
screen-help-title = Anleitung
screen-help-moving = Karten bewegen
screen-help-mouse = Maus: Zieh die Karte oder klick sie und dann ihr Ziel an. Hat sie nur einen Zug, genügt ein Klick. Ein Rechtsklick zeigt nur, wohin sie könnte.
screen-help-arrows = Pfeiltasten: Enter nimmt auf und legt hin. Tab findet eine spielbare Karte.
screen-help-typing = Eingabe: 8h 9s, kd e (leer), 2c f (Ablage), 8h oder 2 4 (Spalten), dann Enter. Es gelten die englischen Buchstaben: j, q, k, a und c (Kreuz), d (Karo), h (Herz), s (Pik).
screen-help-marks = Zeichen: ● in der Hand, ◄ passt, ○ passt, sobald frei, • neu, → spielbar.
screen-help-advice = Rat: ▼ hier graben, 2→ zweiter Zug, ◄2 sein Ziel, ! beachten, ↓ verdeckt.
screen-help-keys = Tasten
screen-leave-title = Diese Partie verlassen?
screen-give-up-title = Diese Partie aufgeben?
screen-leave = Sie zählt als verloren, außer du gewinnst sie später noch. Sie bleibt unter deinen früheren Partien.
screen-go-to = Gib eine Nummer wie 172 ein (wie in KPat) oder pysol:32001, russian:172, alaska:172 oder daily:2026-12-25.
screen-which-card = Welche Karte?
screen-won-title = Gut gespielt

## The browser game: starting it

page-serving = Das Spiel läuft unter dieser Adresse, bis du Strg+C drückst. Jeder Zug wird gespeichert.
page-no-browser = Es hat sich kein Browser geöffnet. Öffne die Adresse selbst.
page-port-taken = Port { $port } ist belegt. Wenn Yukon schon läuft, öffne http://127.0.0.1:{ $port }/ im Browser. Sonst findest du mit --port 0 einen freien.
page-cannot-listen = Port { $port } lässt sich nicht nutzen: { $cause }. Wähle mit --port einen anderen.
page-no-key = Dieser Browser braucht den Schlüssel von Yukon. Starte „yukon web“ und öffne die ausgegebene Adresse samt Schlüssel.
page-key-not-kept = Der Schlüssel lässt sich nicht in { $place } speichern: { $cause }. Nächstes Mal ist die Adresse eine andere.
page-stopped-unsaved = Yukon wurde beendet, bevor es deine letzten Züge speichern konnte.
page-server-gone = Yukon antwortet nicht. Deine Partie ist gespeichert: Starte „yukon web“ neu und spiel weiter.
page-engine-failed = Etwas ist schiefgegangen. Deine Partie ist gespeichert: Lade die Seite neu, um weiterzuspielen.
page-storage-failed = Dieser Browser speichert deine Partien nicht: Sein Speicher ist voll, abgeschaltet oder antwortet nicht. Du kannst weiterspielen und unter „Teilen und Dateien“ eine Kopie speichern.
page-update-ready = Eine neue Version ist da. Deine Partie bleibt, wie sie ist.
page-update-waits = Eine neue Version ist da. Du kannst aktualisieren, sobald deine Züge gespeichert sind.
page-storage-later = Eine neuere Yukon-Version verwaltet deine Partien, daher kann diese nicht speichern. Speichere eine Kopie, schließ dann alle Yukon-Tabs und öffne Yukon neu.
page-update = Aktualisieren
page-not-answering = Yukon antwortet noch nicht. Deine Eingabe wird ausgeführt, sobald es wieder reagiert.
page-reload = Neu laden

## The browser game: buttons

page-new = Neu
page-undo = Zurück
page-redo = Vor
page-hint = Tipp
page-verdict = Lösbar?
page-menu = Menü
page-rewind = Zurückspulen
page-why = Warum verloren?
page-show-me = Lösung zeigen
page-finish = Abschließen
page-restart = Von vorn
page-review = Analyse
page-learn = Lektionen
page-puzzles = Rätsel
page-statistics = Statistik
page-lines = Frühere Versuche
page-unfinished = Offene Partien
page-share = Teilen und Dateien
page-settings = Einstellungen
page-help = Anleitung
page-this-game = Diese Partie
page-go-to = Gehe zu
page-streak = Serie: { $count }
page-daily-won = Tagesspiel gewonnen
page-close = Schließen
page-dismiss = Ausblenden
page-next-move = Nächster Zug
page-previous-move = Voriger Zug

## The browser game: the table

page-moves = Züge: { $count }
page-won = Gewonnen
page-thinking = Ich überlege …
page-which-card = Welche Karte hast du aufgedeckt?
page-not-that-card = Nicht { $card }?
page-correct-table = Tisch bearbeiten
page-correct = Karte korrigieren
page-correct-another = Oder eine andere Karte korrigieren
page-coach = Coach starten
page-stop-coach = Coach stoppen
page-edits-wait = Tisch fertig bearbeiten

## The browser game: for screen readers

page-table = Kartentisch
page-table-help = Die Pfeiltasten führen von Karte zu Karte. Enter spielt den besten Zug einer Karte. Die Leertaste nimmt eine Karte auf. T liest den Tisch vor. Das Fragezeichen nennt alle Tasten.
page-column = Spalte { $column }, { $hidden } verdeckt
page-column-empty = Spalte { $column }, leer
page-foundations = Ablagen
page-foundation = Ablage, bis { $card }
page-foundation-empty = Ablage, wartet auf { $card }
page-card-load =
    { $count ->
        [one] eine Karte darauf
       *[other] { $count } Karten darauf
    }
page-card-uncovered = frei
page-card-movable = spielbar
page-picked-up = { $card } aufgenommen. Wähle eine Spalte oder F für die Ablage.
page-no-such-column = Es gibt die Spalten 1 bis 7. F legt die Karte auf die Ablage, Esc legt sie zurück.

## The browser game: the lesson

page-lesson-keys = Mit Tasten: Enter spielt die leuchtende Karte, die Pfeile führen von Karte zu Karte.
page-lesson = Spielend lernen

## The browser game: a new game

page-new-game = Neue Partie
page-leaving-loses = Deine laufende Partie zählt dann als verloren, außer du gewinnst sie später noch.
page-fresh-deal = Geben
page-daily-deal = Tagesspiel
page-from-deal = Spielnummer
page-any-deal = Beliebig oder z. B. 172
page-from-elsewhere = Aus Datei oder Text
page-from-text = Ein Tisch oder eine Partie als Text
page-start = Starten

## The browser game: entering a real table

page-real-table = Am echten Tisch
page-editor-how = Tippe auf Wert, dann Farbe. Hinterste Karte zuerst.
page-editor-keys = Gib 8H oder 10S ein, mit den englischen Buchstaben J, Q, K, A und C (Kreuz), D (Karo), H (Herz), S (Pik). Pfeile wechseln die Stelle, die Rücktaste löscht, + und - zählen die verdeckten Karten, Enter startet.
page-editor-to-go = Noch { $count }
page-editor-whole = Alle 52 Karten
page-editor-clear = Leeren
page-editor-as-it-lies = So liegt es jetzt. Tippe auf eine Karte.
page-editor-new = Neuer Tisch
page-editor-discard = Verwerfen
page-editor-kept = Deine Änderungen sind gespeichert. Sie gelten, sobald du „Weiterspielen“ drückst.
page-editor-play-on = Weiterspielen
page-editor-in-play = Das startet eine andere Partie.
page-editor-erase = Löschen
page-editor-rank-first = Wähle erst einen Wert
page-editor-place = Spalte { $column }, Karte { $number }
page-editor-add = Karte zu Spalte { $column } hinzufügen
page-editor-home = Tippe auf den Wert der obersten Karte dieser Ablage.
page-editor-home-C = Kreuz-Ablage
page-editor-home-D = Karo-Ablage
page-editor-home-H = Herz-Ablage
page-editor-home-S = Pik-Ablage
page-editor-down = verdeckt
page-editor-down-minus = Weniger verdeckte in Spalte { $column }
page-editor-down-plus = Mehr verdeckte in Spalte { $column }
page-editor-up = offen
page-editor-up-minus = Weniger offene in Spalte { $column }
page-editor-up-plus = Mehr offene in Spalte { $column }
page-editor-taken = { $card } liegt schon in Spalte { $column }.
page-editor-at-home = { $card } liegt schon auf der Ablage.
page-editor-bring = Hierher holen
page-editor-doubled = { $card } liegt zugleich auf der Ablage und in einer Spalte.
page-editor-too-few =
    { $count ->
        [one] Das ist eine der 52 Karten. Gib den Rest ein oder prüfe, wie viele verdeckt und abgelegt sind.
       *[other] Das sind { $count } der 52 Karten. Gib den Rest ein oder prüfe, wie viele verdeckt und abgelegt sind.
    }
page-editor-too-many = Das macht { $count }, ein Blatt hat aber 52 Karten. Prüfe, wie viele in jeder Spalte verdeckt sind.
page-editor-bare = Spalte { $column } hat keine offene Karte. Deck die oberste auf und gib sie ein.
page-editor-ace = Das Ass in Spalte { $column } geht sofort auf die Ablage. Leg es dorthin und gib die Karte ein, die darunter lag.

## The browser game: links and files

page-links = Links
page-files = Dateien
page-link-deal = Dieses Spiel, von Anfang an
page-link-game = Diese Partie, mit deinen Zügen
page-copy = Kopieren
page-send = Teilen
page-copied = Kopiert.
page-copy-by-hand = Der Text ist markiert, du kannst ihn kopieren.
page-export = Datei speichern
page-export-record = Partieprotokoll
page-export-board = Der Tisch als Text
page-export-kpat = Partie für KPat
page-export-history = Alle meine Partien
page-import = Partien importieren
page-open-file = Datei öffnen
page-open-file-note = Öffne eine Datei aus Yukon, KPat oder PySolFC oder zieh sie auf den Tisch. Sie kann Partien oder eine Statistik enthalten.
page-file-unreadable = Die Datei „{ $name }“ ließ sich nicht lesen.

## The browser game: keeping games on a phone

page-may-be-cleared = Dieser Browser löscht deine Partien vielleicht, wenn du länger wegbleibst. Installiere Yukon oder speichere eine Kopie.
page-starts-empty = Hast du in Safari gespielt? Die Partien von dort kommen nicht von selbst hierher.
page-save-copy = Kopie speichern
page-install = Installieren
page-install-why = Einmal installiert, öffnet sich Yukon wie eine App, und deine Partien sind viel sicherer.
page-install-by-menu = Such im Browsermenü nach „Installieren“ oder „Zum Startbildschirm hinzufügen“. Fehlt beides, speichere ab und zu eine Kopie.
page-iphone = Auf iPhone oder iPad
page-iphone-copy = Kopiere deine Partien mit der Schaltfläche unten, denn die App startet leer.
page-iphone-add = Tippe im Browser auf „Teilen“, dann auf „Zum Home-Bildschirm“.
page-iphone-paste = Öffne Yukon vom Home-Bildschirm und füge deine Partien unter „Teilen und Dateien“ ein.
page-copy-games = Meine Partien kopieren
page-paste-games = Meine Partien einfügen
page-paste-note = Wähle in Safari „Teilen und Dateien“, „Installieren“, „Meine Partien kopieren“. Füge sie dann hier ein.
page-no-clipboard = Die Zwischenablage hat nicht funktioniert. Speichere stattdessen eine Datei.

## The browser game: settings, statistics and the review

page-settings-play = Spielen
page-game-is-next = Das gilt ab deinem nächsten neuen Spiel.
page-settings-look = Aussehen
page-over-time = Entwicklung
page-all-figures = Alle Zahlen
page-more-games = Mehr anzeigen
page-unfinished-note = Keine davon zählt als verloren, solange du sie nicht aufgibst.
page-given-up-note = Gewinnst du eine davon, zählt sie doch noch als Sieg.
page-give-up-question = Als verloren zählen?
page-keep-game = Behalten
page-lines-note = Wenn du Züge zurücknimmst und anders spielst, bleibt dein früherer Versuch hier erhalten.
page-go-to-line = Dorthin

## The browser game: help

page-controls = Steuerung
page-controls-pointer = Tippe eine Karte an, um ihren besten Zug zu spielen, oder zieh sie. Du kannst sie auch gedrückt halten oder rechts anklicken und dann auf ihr Ziel tippen.
page-controls-lights = Solange du eine Karte hältst, zeigt Grün, wohin sie kann. Blau gestrichelt ist eine Karte, die du erst freilegen müsstest.
page-licences = Lizenzen
page-keys = Tasten
page-keys-review = In der Analyse gehst du mit ← und → durch die Züge, und F deckt alle Karten auf.
page-key-arrows = Von Karte zu Karte gehen
page-key-enter = Den besten Zug der Karte spielen
page-key-space = Karte aufnehmen oder auf diese Spalte legen
page-key-column = Zu einer Spalte gehen oder die Karte dorthin legen
page-key-home = Karte auf die Ablage legen
page-key-escape = Karte zurücklegen
page-key-read-column = Spalte mit dem Screenreader vorlesen
page-key-read-table = Tisch mit dem Screenreader vorlesen
