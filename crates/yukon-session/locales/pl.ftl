### Polish. Model-translated; awaits a native speaker.
### The player is "ty", and no past tense gives anyone a gender. A card blank governs no gendered word.
###
### foundation, home: baza (na bazę, na bazie); column: kolumna; table: stół, or układ for how the cards lie
### deal: rozdanie; daily: rozdanie dnia; game: gra; move: ruch; own moves: własne ruchy; try: próba
### face down: zakryta; face up: odkryta; turn over: odkryć; covered: przykryta; uncovered: odsłonięta
### suit: kolor (trefl, karo, kier, pik); red or black: barwa; as, walet, dama, król (A W D K)
### coach: trener; hint: wskazówka; nudge: naprowadzenie; peek: podejrzeć; helped: z pomocą; fair: uczciwe
### review: analiza; accuracy: dokładność; puzzle: zadanie; rating: ranking; streak: seria; challenge: wyzwanie

language-name = Polski
language-note = Tłumaczenia są maszynowe (wykonał je model) i czekają na sprawdzenie przez rodzimych użytkowników języka.
list = { $first }, { $second }
sentences = { $first } { $second }

## Cards and moves

card-letters = A W D K
rank-name =
    { $rank ->
        [1] As
        [11] Walet
        [12] Dama
        [13] Król
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] { $rank } trefl
        [D] { $rank } karo
        [H] { $rank } kier
       *[S] { $rank } pik
    }
step-onto = { $card } na { $target }
step-empty = { $card } do pustej kolumny
step-column = { $card } do kolumny { $column }
step-home = { $card } na bazę

## What happened

title-deal = Rozdanie { $deal }
title-daily = Rozdanie dnia { $date } (nr { $deal })
title-board = Własny układ
title-of-game = { $game }: { $title }
title-daily-short = Rozdanie dnia, { $date }
move-count =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
        [many] { $count } ruchów
       *[other] { $count } ruchów
    }
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }, po jednym ruchu.
        [few] { $title }, po { $count } ruchach.
        [many] { $title }, po { $count } ruchach.
       *[other] { $title }, po { $count } ruchach.
    }
moved =
    { $count ->
        [0] { $step }.
        [one] { $step }, z jedną kartą na wierzchu.
        [few] { $step }, z { $count } kartami na wierzchu.
        [many] { $step }, z { $count } kartami na wierzchu.
       *[other] { $step }, z { $count } kartami na wierzchu.
    }
turned-up = W kolumnie { $column } odkrywa się { $card }.
went-home =
    { $count ->
        [one] { $cards } idzie na bazę.
        [few] { $cards } idą na bazę.
        [many] { $cards } idą na bazę.
       *[other] { $cards } idą na bazę.
    }
many-went-home =
    { $count ->
        [one] { $count } karta idzie na bazę.
        [few] { $count } karty idą na bazę.
        [many] { $count } kart idzie na bazę.
       *[other] { $count } kart idzie na bazę.
    }
undone = Cofnięto ruch { $step }.
put-back = { $card } wraca na miejsce.
restarted = Znów jesteś na początku. „Ponów” przywróci twoje ruchy.
won =
    { $count ->
        [one] Wygrywasz w jednym ruchu, z czasem { $time }.
        [few] Wygrywasz w { $count } ruchach, z czasem { $time }.
        [many] Wygrywasz w { $count } ruchach, z czasem { $time }.
       *[other] Wygrywasz w { $count } ruchach, z czasem { $time }.
    }
stuck-no-moves = Nie ma już ruchów. Cofnij ruch albo zacznij nowe rozdanie.
stuck-shuttling = To ślepy zaułek: karty można tylko przekładać tam i z powrotem. Cofnij ruch albo zacznij nowe rozdanie.
can-finish = Reszta ułoży się sama.
given-up = { $title } liczy się teraz jako przegrana, chyba że wrócisz i wygrasz.
stuck-as-dealt = To rozdanie od początku jest ślepym zaułkiem. Spróbuj nowego.

## Earlier tries

line-in-play = Teraz na stole.
line-branch = Od ruchu { $number }: { $step }.
line-then = Potem ruch { $number }: { $step }.
line-reach =
    { $count ->
        [one] Jeden ruch, zakrytych kart: { $hidden }.
        [few] { $count } ruchy, zakrytych kart: { $hidden }.
        [many] { $count } ruchów, zakrytych kart: { $hidden }.
       *[other] { $count } ruchów, zakrytych kart: { $hidden }.
    }
line-named = W ruchu { $number } podano kartę { $card }.
line-renames = W tej próbie podano kartę { $card } zamiast karty { $other }.
line-won =
    { $count ->
        [one] Wygrana w jednym ruchu.
        [few] Wygrana w { $count } ruchach.
        [many] Wygrana w { $count } ruchach.
       *[other] Wygrana w { $count } ruchach.
    }
went-to-line =
    { $count ->
        [one] Oto ta próba, po jednym ruchu.
        [few] Oto ta próba, po { $count } ruchach.
        [many] Oto ta próba, po { $count } ruchach.
       *[other] Oto ta próba, po { $count } ruchach.
    }

## What stands, and what is offered

arrived-resumed = Wracasz do tej gry tam, gdzie została przerwana.
arrived-left = Twoja ostatnia gra jest zapisana.
arrived-gave-up = Twoja ostatnia gra liczy się jako przegrana, chyba że wrócisz i wygrasz.
arrived-elsewhere =
    { $count ->
        [0] Na twoim drugim urządzeniu trwa gra: { $title }.
        [one] Na twoim drugim urządzeniu trwa gra: { $title }, po jednym ruchu.
        [few] Na twoim drugim urządzeniu trwa gra: { $title }, po { $count } ruchach.
        [many] Na twoim drugim urządzeniu trwa gra: { $title }, po { $count } ruchach.
       *[other] Na twoim drugim urządzeniu trwa gra: { $title }, po { $count } ruchach.
    }
showing = Ruch { $number } z { $count }: { $step }
sign-winnable = Da się wygrać
sign-unwinnable = Nie da się wygrać
sign-unknown = Nie wiadomo
sign-thinking = Myślę…
badge-not-counted = Nie liczy się
badge-replay = Powtórka
badge-given-up = Poddana
offer-play-hint = Zagraj
offer-show-move = Pokaż ruch
offer-show-plan = Cały plan
offer-earlier = Wstecz
offer-later = Następny krok
offer-show-me = Jak wygrać?
offer-peek = Podejrzyj
offer-pause = Pauza
offer-go-on = Wznów
offer-next-move = Następny ruch
offer-stop = Zatrzymaj
offer-rewind = Cofnij błąd
offer-why = Dlaczego?
offer-why-next = Dalej
offer-undo = Cofnij
offer-restart = Od początku
offer-new = Nowe rozdanie
offer-review = Analiza
offer-finish = Dokończ
offer-back = Ostatnia gra
offer-afresh = Od nowa
offer-continue = Kontynuuj
offer-give-up = Poddaj się
offer-coach = Dalej doradzaj

## Where a card can go

needs-host =
    { $colour ->
        [red]
            { $number ->
                [1] { $card } potrzebuje czerwonego asa.
                [2] { $card } potrzebuje czerwonej dwójki.
                [3] { $card } potrzebuje czerwonej trójki.
                [4] { $card } potrzebuje czerwonej czwórki.
                [5] { $card } potrzebuje czerwonej piątki.
                [6] { $card } potrzebuje czerwonej szóstki.
                [7] { $card } potrzebuje czerwonej siódemki.
                [8] { $card } potrzebuje czerwonej ósemki.
                [9] { $card } potrzebuje czerwonej dziewiątki.
                [10] { $card } potrzebuje czerwonej dziesiątki.
                [11] { $card } potrzebuje czerwonego waleta.
                [12] { $card } potrzebuje czerwonej damy.
               *[13] { $card } potrzebuje czerwonego króla.
            }
       *[black]
            { $number ->
                [1] { $card } potrzebuje czarnego asa.
                [2] { $card } potrzebuje czarnej dwójki.
                [3] { $card } potrzebuje czarnej trójki.
                [4] { $card } potrzebuje czarnej czwórki.
                [5] { $card } potrzebuje czarnej piątki.
                [6] { $card } potrzebuje czarnej szóstki.
                [7] { $card } potrzebuje czarnej siódemki.
                [8] { $card } potrzebuje czarnej ósemki.
                [9] { $card } potrzebuje czarnej dziewiątki.
                [10] { $card } potrzebuje czarnej dziesiątki.
                [11] { $card } potrzebuje czarnego waleta.
                [12] { $card } potrzebuje czarnej damy.
               *[13] { $card } potrzebuje czarnego króla.
            }
    }
needs-empty-column = { $card } potrzebuje pustej kolumny.
needs-card = { $card } potrzebuje karty { $target }.
needs-either = { $card } potrzebuje karty { $first } lub { $second }.
needs-card-or-column = { $card } potrzebuje karty { $target } lub pustej kolumny.
king-is-settled = { $card } ma już własną kolumnę.
can-go-home = { $card } może iść na bazę.
column-is-empty = Jest pusta kolumna.
host-free = { $card } leży na wierzchu w kolumnie { $column }.
host-buried =
    { $count ->
        [one] { $card } leży pod jedną kartą w kolumnie { $column }.
        [few] { $card } leży pod { $count } kartami w kolumnie { $column }.
        [many] { $card } leży pod { $count } kartami w kolumnie { $column }.
       *[other] { $card } leży pod { $count } kartami w kolumnie { $column }.
    }
host-same-column = { $card } leży w tej samej kolumnie.
hosts-face-down =
    { $count ->
        [one] Druga karta jest jeszcze zakryta.
        [few] Obie karty są jeszcze zakryte.
        [many] Obie karty są jeszcze zakryte.
       *[other] Obie karty są jeszcze zakryte.
    }
host-home = { $card } jest na bazie.
host-face-down = Karta { $card } jest jeszcze zakryta.

## Refusals

refusal-face-down = Karta { $card } nie jest odkryta.
refusal-already-home = { $card } jest na bazie i nie może wrócić.
refusal-covered = { $card } leży pod innymi kartami.
refusal-same-column = { $card } już jest w tej kolumnie.
refusal-not-a-king = Do pustej kolumny idzie tylko król.
refusal-no-empty-column = Nie ma pustej kolumny.
refusal-not-next = { $first } musi trafić na bazę wcześniej niż { $card }.
refusal-card-has-no-move = { $card } nie ma dokąd pójść.
refusal-several-moves = { $card } pasuje w więcej niż jedno miejsce.
refusal-choices = Wybierz jeden z ruchów: { $moves }.
refusal-empty-column = Kolumna { $column } jest pusta.
refusal-none-fits = Żadna odkryta karta z kolumny { $column } nie pasuje na kartę { $target }.
refusal-no-king = Do pustej kolumny idzie tylko król, a w kolumnie { $column } żadnego nie widać.
refusal-several-fit = Pasuje tam więcej niż jedna karta z kolumny { $column }.
refusal-unknown-card = Odkryj kartę w kolumnie { $column }. Co to za karta?
not-turned-up = To nie może być { $card }.
turns-up-next = { $card } idzie na bazę. Odkryj następną kartę w kolumnie { $column }. Co to za karta?
turned-up-instead = Jaka karta była w kolumnie { $column }, jeśli nie { $card }?
seen-in-column = Ta karta leży odkryta w kolumnie { $column }.
seen-at-home = Ta karta jest już na bazie.
nothing-named = W tej grze nie podano jeszcze żadnej karty.
correct-in-text = Aby zmienić kartę wczytaną razem z grą, popraw ją w tekście gry i otwórz go ponownie.
turns-up-under = Odłóż na bazę także: { $cards }. Potem odkryj kartę w kolumnie { $column }. Co to za karta?
mend-which = W takim razie któraś z wcześniejszych kart jest błędna. Jaka karta właśnie się odkryła?
mend-in-column = U mnie w kolumnie { $column } leży { $card }. Jaka karta jest tam naprawdę?
mend-at-home = U mnie na bazie leży { $card }. Jaka karta naprawdę tam trafiła?
mend-seen = { $card } nie może tam leżeć.
mend-not-at-home = Z kartą { $card } zamiast karty { $wrong } na bazie powstaje luka. Cofaj, aż { $wrong } wróci do swojej kolumny, i tam popraw tę kartę.
mend-unplayed = Ruch { $step } jest niedozwolony, więc go nie wykonano.
real-moves = Przełóż też prawdziwe karty: { $steps }.
real-moves-back = Jeśli prawdziwe karty są już przełożone, odłóż je z powrotem: { $steps }.
real-home = { $cards } na bazę
real-face-down = { $card } koszulką do góry
real-as-shown = Ułóż prawdziwe karty tak, jak tu widać.
real-game-over = Koniec gry: to ślepy zaułek.
coach-started = Trener gra razem z tobą, więc wygrana zaliczy się jako „z pomocą”.
coach-stopped = Trener już nie doradza. Poproś o wskazówkę, a wróci.
coach-needs-real-table = Trener gra razem z tobą tylko przy prawdziwym stole. Poproś o wskazówkę.
table-untitled = Ten układ zostanie rozegrany jako Yukon. Jeśli to { $game }, dopisz nad nim „Rules: { $game }”.
not-named = Nie podano karty { $card }. Podane karty: { $cards }.
corrected = { $card } zastępuje kartę { $wrong }.
corrected-taking-back =
    { $count ->
        [one] Jeden późniejszy ruch już nie pasuje i zostaje cofnięty.
        [few] { $count } późniejsze ruchy już nie pasują i zostają cofnięte.
        [many] { $count } późniejszych ruchów już nie pasuje i zostaje cofniętych.
       *[other] { $count } późniejszych ruchów już nie pasuje i zostaje cofniętych.
    }
nothing-to-undo = Nie ma czego cofnąć.
nothing-to-redo = Nie ma czego ponowić.
cannot-finish = Jeszcze za wcześnie, by gra dokończyła się sama.
no-game = Nie ma jeszcze żadnej gry. Najpierw ją zacznij.
no-such-game = Nie ma takiej gry.
no-such-rules = Nie ma gry „{ $text }”. Do wyboru: { $names }.
not-in-kpat = KPat nie obsługuje gry { $game }. Zachowaj ją jako zapis gry.
no-such-line = W tej grze nie ma takiej próby.
nothing-to-give-up = Poddać można tylko niedokończoną grę.
no-earlier-game = Nie ma wcześniejszej gry, do której można wrócić.
no-such-move = Gra kończy się na ruchu { $count }.
one-source = Podaj tylko jedno z pól „deal”, „text” i „data”.
bad-request = To nie jest poprawne żądanie: { $cause }.
unknown-field = To polecenie nie ma pola „{ $name }”, więc je pominięto.
no-first-part = Przesyłanie pliku zostało przerwane. Zacznij od nowa.
bad-setting = Możliwe wartości „{ $name }”: { $values }.
no-such-setting = Nie ma ustawienia „{ $name }”. Dostępne ustawienia: { $names }.
outdated = Układ kart zmienił się, zanim odpowiedź była gotowa.

## Other windows and storage

stale = Ta gra zmieniła się w innym oknie, więc ruchu nie wykonano. Tak wygląda teraz.
caught-up = Ta gra zmieniła się w innym oknie. Tak wygląda teraz.
cannot-save = Uwaga: nie można zapisać ({ $cause }). Możesz grać dalej, ale po wyjściu nowe ruchy przepadną. Plik: { $place }
cannot-read = Uwaga: nie można odczytać { $place } ({ $cause }). Plik zostaje bez zmian i możesz grać dalej.
saving-again = Zapisywanie znów działa i nic nie przepadło.
saving-aside = Twoje ruchy trafiają do kopii zapasowej, bo plik tej gry jest zajęty lub niedostępny. Nic nie przepadnie: oba pliki zostaną scalone.
later-release = Uwaga: plik { $place } pochodzi z nowszej wersji Yukona. Zostaje bez zmian.
file-gone = Uwaga: brakuje pliku twojej ostatniej gry: { $place }
damaged = Uwaga: uszkodzony plik odłożono na bok. Zachowano go jako { $place }
damaged-recovered =
    { $count ->
        [0] Uwaga: zapisana gra była uszkodzona i odzyskano tylko jej początek. Plik zachowano jako { $place }
        [one] Uwaga: zapisana gra była uszkodzona i odzyskano jeden ruch. Plik zachowano jako { $place }
        [few] Uwaga: zapisana gra była uszkodzona i odzyskano { $count } ruchy. Plik zachowano jako { $place }
        [many] Uwaga: zapisana gra była uszkodzona i odzyskano { $count } ruchów. Plik zachowano jako { $place }
       *[other] Uwaga: zapisana gra była uszkodzona i odzyskano { $count } ruchów. Plik zachowano jako { $place }
    }

## Faults in text

on-line = wiersz { $line }:
fault-too-large = Za dużo danych: limit to 16 MB.
fault-too-many-moves = Za dużo ruchów: limit to 100 000.
fault-not-text = To plik binarny, a nie gra w Yukona. Jeśli to tekst, zapisz go w UTF-8.
fault-encoding = Ten wiersz nie jest w UTF-8. Zapisz plik w UTF-8 i otwórz go ponownie.
fault-unknown-line = Nie rozumiem zapisu „{ $text }”. Jeśli to tylko komentarz, zacznij go od #.
fault-may-name-game = „{ $text }” może być nazwą gry. Zamiast tego napisz „Rules: Yukon”, „Rules: Russian” lub „Rules: Alaska”.
fault-may-name-order = „{ $text }” może określać kolejność kart. Zapisz każdą kolumnę od najgłębszej karty i usuń te słowa.
fault-may-name-program = „{ $text }” może być nazwą innego programu, który inaczej numeruje rozdania. Usuń te słowa i napisz 172 dla rozdania z KPat albo pysol:172 dla rozdania z PySolFC.
fault-may-name-count = „{ $text }” może określać, które karty są zakryte. Zaznacz to w kolumnach i usuń te słowa.
fault-counted-and-named = To może być liczba zakrytych kart, ale podano wszystkie 52 karty.
fault-beside-table = „{ $text }” stoi na prawo od siódmej kolumny. Zapisz bazy w osobnym wierszu, np. „Foundations: 2C AH”, albo pomiń je, jeśli są puste.
read-as-table =
    { $count ->
        [0] Odczytano jako { $game }, bez zakrytych kart.
        [one] Odczytano jako { $game }, z jedną zakrytą kartą.
        [few] Odczytano jako { $game }, z { $count } zakrytymi kartami.
        [many] Odczytano jako { $game }, z { $count } zakrytymi kartami.
       *[other] Odczytano jako { $game }, z { $count } zakrytymi kartami.
    }
read-as-deal = Odczytano jako { $game }, rozdanie { $deal }.
read-as-moves =
    { $count ->
        [one] Dalej jest jeden ruch.
        [few] Dalej są { $count } ruchy.
        [many] Dalej jest { $count } ruchów.
       *[other] Dalej jest { $count } ruchów.
    }
fault-no-game = Nie ma tu gry. Podaj rozdanie, np. „Deal: 172”, albo siedem kolumn układu.
fault-not-a-card = „{ $text }” to nie karta. Spróbuj 8H, TS lub 10♠.
fault-not-a-move = „{ $text }” to nie ruch. Spróbuj 8H-9S, KD-E lub 2C-F.
fault-not-a-deal = „{ $text }” to nie rozdanie. Spróbuj 172, pysol:32001, russian:172, daily lub daily:2026-12-25.
fault-not-a-range = „{ $text }” to nie zakres. Zacznij od mniejszej liczby: 1..1000 lub pysol:32000..41999.
fault-no-such-deal = Nie ma rozdania „{ $text }”. Te rozdania mają numery od 1 do { $last }.
fault-doubled = { $card } występuje dwa razy.
fault-doubled-on-line = { $card } występuje dwa razy, w wierszu { $line }.
fault-doubled-on-lines = { $card } występuje dwa razy, w wierszach { $first } i { $second }.
fault-missing =
    { $count ->
        [one] Brakuje karty { $cards }.
        [few] Brakuje kart: { $cards }.
        [many] Brakuje kart: { $cards }.
       *[other] Brakuje kart: { $cards }.
    }
fault-unknown-count = Kart zapisanych jako <??>: { $unknown }. Kart, których nie podano: { $absent }. Te liczby muszą być równe.
fault-extra-column = To ósma kolumna, a układ ma ich siedem.
fault-few-columns = Układ ma siedem kolumn, a ten ma { $count }. Pustą kolumnę oznacz znakiem -.
fault-column-order = Tu powinna być kolumna { $column }.
fault-face-down-on-top = Zakryta karta leży na odkrytej. Zapisz każdą kolumnę od najgłębszej karty.
fault-bracket = Nawias nie ma pary. Zakrytą kartę zapisuje się tak: <8H>.
fault-unclear-face-down = Nie wiadomo, które z tych kart są zakryte.
fault-unclear-order = Liczba stoi po kartach, więc nie wiadomo, który koniec tej kolumny jest na wierzchu.
fault-unlike-a-deal = Karty nie sumują się do 52. W kolumnie { $column } zakrytych jest { $down }, a odkrytych { $up }, podczas gdy w nowym rozdaniu { $dealtdown } i { $dealtup }.
face-down-form = Jeśli są zakryte, zacznij każdą kolumnę od znaku dla każdej z nich albo od ich liczby: <??> <??> KH JS lub (2) KH JS.
# Checked.
fault-unclear-row = Wiersze biegną chyba w poprzek kolumn, ale nie wiadomo, do których kolumn należą karty z tego wiersza. Wstaw - w każdą lukę albo zapisz każdą kolumnę w osobnym wierszu.
fault-other-json = To wygląda na JSON z innego programu. Yukon nie wie, w którą stronę biegną kolumny ani które karty są zakryte.
board-form = Zapisz każdą z siedmiu kolumn w osobnym wierszu, od najgłębszej karty. Zakrytą kartę zapisz jako <9H>, a jeśli jej nie znasz, jako <??>: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = Ostatnia karta <??> w tej kolumnie leży na wierzchu, więc jest odkryta. Podaj, co to za karta.
fault-second-foundation = { $card } to druga baza w tym samym kolorze. Podaj tylko wierzchnią kartę każdego koloru.
fault-second-game = Tu zaczyna się druga gra. Plik może zawierać tylko jedną.
fault-unknown-format = Ta wersja Yukona nie zna formatu „{ $text }”. Nowsza może go znać.
fault-other-rules = To gra „{ $text }”, a nie Yukon, Rosyjski ani Alaska.
fault-two-rules = Podano zasady dwóch gier naraz: { $first } i { $second }.
fault-illegal-move = Ruch { $number } ({ $step }) jest niedozwolony.
fault-json = Ten plik Yukona jest uszkodzony lub urywa się w wierszu { $line }, więc niczego nie odczytano.
fault-not-ours = W tym pliku JSON nie ma gier Yukona. Jeśli to układ z innego programu, Yukon nie wie, w którą stronę biegną kolumny ani które karty są zakryte.
fault-history-too-large = Historia jest za duża: limit to 1 GB, czyli około miliona gier.
fault-later-release = Ten plik pochodzi z nowszej wersji Yukona i obecna go nie odczyta.
no-move-recovered = Z uszkodzonego pliku nie udało się odczytać żadnego ruchu, więc go nie otwarto.
some-moves-recovered = Uwaga: plik jest uszkodzony. Odczytano tylko ruchy zgodne z zasadami.

## Other programs' files

place-line = Problem jest w wierszu { $line }.
place-byte = Problem jest w bajcie { $byte }.
import-too-large = Plik jest za duży: ma ponad 16 MB, ponad 100 000 ruchów albo więcej, niż pomieści gra.
import-other-game = To zapisana gra { $name }, a nie Yukon, Rosyjski ani Alaska.
import-no-cards = W zapisanej grze nie ma kart.
import-cut-short = Plik jest urwany.
import-damaged = Plik jest uszkodzony: nie powinno w nim być „{ $text }”.
import-bad-deck = Te karty nie tworzą jednej pełnej talii.
import-impossible = W żadnej grze karty nie mogłyby się tak ułożyć.
import-partial =
    { $count ->
        [one] Uwaga: udało się odczytać tylko pierwszy ruch.
        [few] Uwaga: udało się odczytać tylko { $count } pierwsze ruchy.
        [many] Uwaga: udało się odczytać tylko { $count } pierwszych ruchów.
       *[other] Uwaga: udało się odczytać tylko { $count } pierwszych ruchów.
    }
import-position-only = Uwaga: układ otwarto bez ruchów.
import-not-the-deal = Uwaga: to nie są karty z rozdania { $deal }, więc gra nie ma numeru.
import-ace-sent-home = { $card } idzie na bazę, jak każdy odsłonięty as w tej grze.
import-ace-moved = Po ruchu { $number } kartę { $card } położono w kolumnie. Tutaj as zostaje na bazie, więc ten ruch pominięto.
import-taken-back = Ruch { $number } zdejmuje kartę { $card } z bazy. Tutaj tak nie wolno, więc gra zaczyna się po tym ruchu.
not-one-game = Ten plik zawiera statystyki albo wiele gier, a nie jedną. Zaimportuj go.
imported-history = Gry dodane z pliku: { $count } z { $total }.
imported-merged = Zaktualizowane gry: { $count }.
imported-known = Pozostałe już tu były.
imported-moved = Na stole jest teraz układ, na którym skończyła się druga kopia.
imported-other-lines = Swoje ruchy znajdziesz w „Poprzednich próbach”.
imported-unsaved = Gry, których nie udało się zapisać: { $count }.
import-cannot-save = Nie można zapisać ({ $cause }). Usuń przyczynę i zaimportuj plik ponownie. Miejsce zapisu: { $place }
imported-damaged =
    { $count ->
        [one] Uwaga: gra { $id } w pliku jest uszkodzona. Odczytano z niej tyle, ile się dało.
        [few] Uwaga: { $count } gry w pliku są uszkodzone, począwszy od { $id }. Z każdej odczytano tyle, ile się dało.
        [many] Uwaga: { $count } gier w pliku jest uszkodzonych, począwszy od { $id }. Z każdej odczytano tyle, ile się dało.
       *[other] Uwaga: { $count } gier w pliku jest uszkodzonych, począwszy od { $id }. Z każdej odczytano tyle, ile się dało.
    }
imported-later = Uwaga: pominięte gry z nowszej wersji Yukona: { $count }.
imported-totals = Dodano statystyki gry { $game } z programu { $program }. Rozegrane: { $played }, wygrane: { $won }.
imported-broken = Uwaga: plik jest uszkodzony lub urywa się w wierszu { $line }. Odczytano tylko gry sprzed tego miejsca.
cannot-export = Nie można odczytać twoich gier, więc kopia nie powstała.
export-incomplete = Uwaga: w tej kopii brakuje gier, których nie udało się odczytać: { $count }.
import-not-found = Nie znaleziono statystyk programu { $program } w folderze { $place }. Jeśli masz jego plik { $name }, podaj go w poleceniu yukon import.
import-several-installs = Program { $program } ma kilka instalacji. Jedna może być kopią, więc liczy się tylko ta, w której jest najwięcej gier.
import-several-players = Gry wszystkich graczy z pliku ({ $count }) są liczone razem.
imported-nothing = Wszystkie te gry są już policzone.

## The solver

verdict-winnable = Tak, wciąż możesz wygrać.
verdict-unwinnable = Nie, tej gry nie da się już wygrać.
verdict-never = Nie, tej gry od początku nie dało się wygrać, w żaden sposób.
verdict-unknown = Nie udało mi się ustalić, czy tę grę da się wygrać.
amended = Układ poprawiony. Graj dalej.
amended-from-here = Układ poprawiony. Graj dalej, ale cofać można tylko do tego miejsca.
not-a-real-table = Poprawić można tylko układ z prawdziwego stołu, w którym nie podano zakrytych kart.
needs-every-card = Nie powiem tego, nie znając zakrytych kart. Wskazówka działa i bez nich.
kpat-needs-every-card = KPat potrzebuje wszystkich kart, a zakryte nie są znane.
never-winnable = Tej gry od początku nie dało się wygrać, więc nie ma dokąd się cofnąć.
rewind-not-needed = Stąd wciąż możesz wygrać, więc niczego nie cofnięto.
would-peek = To wymaga podglądu zakrytych kart, więc wygrana zaliczy się jako „z pomocą”.
would-peek-again = Aby kontynuować, jeszcze raz wybierz „Analiza”.
peeked = To wymagało podglądu zakrytych kart, więc wygrana zaliczy się jako „z pomocą”.
rewound =
    { $count ->
        [one] Cofnięto ruch { $step }, który przesądził o przegranej. Stąd możesz wygrać.
        [few] Cofnięto { $count } ruchy, łącznie z ruchem { $step }, który przesądził o przegranej. Stąd możesz wygrać.
        [many] Cofnięto { $count } ruchów, łącznie z ruchem { $step }, który przesądził o przegranej. Stąd możesz wygrać.
       *[other] Cofnięto { $count } ruchów, łącznie z ruchem { $step }, który przesądził o przegranej. Stąd możesz wygrać.
    }
solution =
    { $count ->
        [one] Oto wygrana w jednym ruchu.
        [few] Oto wygrana w { $count } ruchach.
        [many] Oto wygrana w { $count } ruchach.
       *[other] Oto wygrana w { $count } ruchach.
    }
stopped = Zatrzymano. Twój ruch.
not-counted = Tamta gra zachowuje swój wynik, a ta próba się nie liczy.
playing-on =
    { $number ->
        [0] Grasz od początku.
       *[other] Grasz dalej od ruchu { $number }.
    }

## The coach

hint = Wskazówka: { $step }.
hint-won = Gra jest już wygrana.
hint-look-home = Jedna z kart może bezpiecznie iść na bazę.
hint-look =
    { $count ->
        [one] Spójrz na kolumnę { $column }: jednym ruchem odkryjesz kartę.
        [few] Spójrz na kolumnę { $column }: w { $count } ruchach odkryjesz kartę.
        [many] Spójrz na kolumnę { $column }: w { $count } ruchach odkryjesz kartę.
       *[other] Spójrz na kolumnę { $column }: w { $count } ruchach odkryjesz kartę.
    }
hint-step = Krok { $number } z { $count }: { $step }.
hint-chance = Szansa na wygraną: { $chance }.
hint-chance-winnable = Szansa na wygraną, jeśli rozdanie da się wygrać: { $chance }.
hint-avoids = Ruch { $step } przesądził o przegranej, więc ta wskazówka go omija.
hint-beware = Uważaj: poprzednio ruch { $step } przesądził o przegranej.
hint-safe-home = Żadna inna karta już jej nie potrzebuje.
hint-turns-up = Tak odkryjesz kartę w kolumnie { $column }.
hint-prepares =
    { $count ->
        [one] W jednym ruchu odkryjesz kartę w kolumnie { $column }.
        [few] W { $count } ruchach odkryjesz kartę w kolumnie { $column }.
        [many] W { $count } ruchach odkryjesz kartę w kolumnie { $column }.
       *[other] W { $count } ruchach odkryjesz kartę w kolumnie { $column }.
    }
hint-wins =
    { $count ->
        [one] To daje wygraną.
        [few] Zacznij tak, a wygrasz w { $count } ruchach.
        [many] Zacznij tak, a wygrasz w { $count } ruchach.
       *[other] Zacznij tak, a wygrasz w { $count } ruchach.
    }
hint-no-way-forward = To ślepy zaułek: nie odkryjesz już żadnej karty ani nie wygrasz. To tylko dogrywanie do końca.
hint-no-way-found = Nie widzę wyjścia, choć może jakieś jest.
effect-frees-host = Tak odsłonisz kartę { $target }, na którą pójdzie { $card }.
effect-frees-for-home = Tak odsłonisz kartę { $card }, która pójdzie na bazę.
effect-empties = Tak zwolnisz kolumnę { $column }, do której pójdzie { $card }.
effect-builds = Dzięki temu { $card } też może iść na bazę.
effect-separates = Tak zdejmiesz kartę { $target } z karty { $card }, która jej potrzebuje.
effect-rearranges = Tak przygotujesz późniejszy ruch.

## The daily and its calendar

daily-done = Rozdanie dnia { $date } zaliczone.
daily-won-before = To rozdanie dnia masz już wygrane.
daily-won-late = Spóźniona wygrana trafia do kalendarza, ale nie do serii.
daily-streak =
    { $count ->
        [one] Seria rozdań dnia: { $count } dzień.
        [few] Seria rozdań dnia: { $count } dni.
        [many] Seria rozdań dnia: { $count } dni.
       *[other] Seria rozdań dnia: { $count } dni.
    }
daily-next = Następne rozdanie dnia o północy, za { $wait }.
daily-next-utc = Następne rozdanie dnia o północy UTC, za { $wait }.
daily-is-ready = Dzisiejsze rozdanie już czeka.
daily-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } godz. { $minutes } min
    }
daily-play = Zagraj
daily-see = Zobacz grę
daily-try = podejście { $number }
daily-share-title = Pasjans { $game }, rozdanie dnia { $date }
daily-share-streak =
    { $count ->
        [one] { $count } dzień z rzędu
        [few] { $count } dni z rzędu
        [many] { $count } dni z rzędu
       *[other] { $count } dni z rzędu
    }
daily-share-command = Zagraj: yukon play { $deal }
daily-no-help = Bez pomocy
daily-no-help-or-undo = Bez pomocy i bez cofania
daily-help = Z pomocą: { $kinds }
daily-help-hint = wskazówki
daily-help-verdict = podgląd zakrytych kart
daily-help-solution = pokaz wygranej
daily-help-file = ruchy z pliku
daily-help-other = inne rady
daily-other-deal = To nie są karty z rozdania dnia { $date }, więc to zwykła gra.
fault-not-a-day = „{ $text }” to nie miesiąc ani dzień. Spróbuj 2026-12, 2026-12-25 lub russian:2026-12.
badge-past-day = Miniony dzień
badge-future-day = Przyszły dzień
daily-to-come = Rozdanie dnia { $date } dopiero nadejdzie. Wygrana będzie się liczyć od tego dnia.
calendar-title = { $game }: kalendarz
calendar-streak = Seria
calendar-best-streak = Najdłuższa seria
calendar-all-won = Wygrane dni
calendar-trophies = Puchary
calendar-trophy = Puchar: wszystkie rozdania dnia w tym miesiącu wygrane.
calendar-won = Wygrane
calendar-won-late = Wygrane po terminie
calendar-unfinished = Niedokończone
calendar-missed = Opuszczone
calendar-open = Jeszcze niegrane
calendar-earlier = Poprzedni miesiąc
calendar-later = Następny miesiąc
key-calendar = Kalendarz rozdań
key-copy-result = Kopiuj wynik
key-copied = Skopiowano
screen-calendar-key = Naciśnij #, aby zobaczyć kalendarz i wynik do udostępnienia.
screen-result-copied = Skopiowano, o ile ten terminal na to pozwala.
screen-result-prints = Wypisze go też „yukon calendar DATA”.
plain-calendar-missed = Opuszczone: { $days }.
plain-calendar-run = od { $first } do { $last }
plain-calendar-commands = Aby zagrać, wpisz daily i datę: daily { $date }. Wpisz share i datę, aby dostać wynik, albo calendar i miesiąc.
plain-daily-won = Wpisz share, aby dostać wynik do udostępnienia, albo calendar.
plain-nothing-to-share = Rozdanie dnia { $date } nie jest jeszcze wygrane, więc nie ma wyniku do udostępnienia.
page-calendar = Rozdania dnia
page-share-result = Udostępnij wynik
page-result = Twój wynik

## The review

review-title = Analiza
review-won =
    { $count ->
        [one] Wygrana w jednym ruchu.
        [few] Wygrana w { $count } ruchach.
        [many] Wygrana w { $count } ruchach.
       *[other] Wygrana w { $count } ruchach.
    }
review-winnable = Wciąż możesz wygrać.
review-undecided = Nie wiem, czy tę grę da się wygrać.
review-unknown-cards = Mogę oceniać tylko po odkrytych kartach.
review-no-risk = Żaden twój ruch nie był ryzykowny.
review-best-card = Twoja najszczęśliwsza karta to { $card }, odkryta w ruchu { $number }.
review-lost-try = W jednej z poprzednich prób ruch { $number } ({ $step }) przesądził o przegranej.
review-risky = Ruch { $number } ({ $step }) był ryzykowny.
review-very-risky = Ruch { $number } ({ $step }) był bardzo ryzykowny.
review-took-place = Zajął miejsce, które mogło się przydać karcie { $card }.
review-better = Bezpieczniejszy był ruch { $step }.
review-better-digs =
    { $count ->
        [one] Lepszy był ruch { $step }: odkrywa kartę w kolumnie { $column }.
        [few] Lepszy był ruch { $step }: to pierwszy z { $count } ruchów, które odkrywają kartę w kolumnie { $column }.
        [many] Lepszy był ruch { $step }: to pierwszy z { $count } ruchów, które odkrywają kartę w kolumnie { $column }.
       *[other] Lepszy był ruch { $step }: to pierwszy z { $count } ruchów, które odkrywają kartę w kolumnie { $column }.
    }
review-better-loses = Ruch { $step } wyglądał bezpieczniej, ale przy tych zakrytych kartach przegrywał. Dopisało ci szczęście.
review-plan = Tak wciąż da się wygrać: { $steps }.
review-slip = Ruch { $number } ({ $step }) był prawie najlepszy.
review-next = Ruch { $number }: { $step }.
review-end = To ostatni układ.
review-lost-already = Gra była już wtedy przegrana.
review-cost =
    { $count ->
        [one] Kosztował jeden punkt.
        [few] Kosztował { $count } punkty.
        [many] Kosztował { $count } punktów.
       *[other] Kosztował { $count } punktów.
    }
review-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktów
    }
review-accuracy = Na starcie dokładność wynosi 100. Każdy ruch, który wybierasz samodzielnie za pierwszym razem, odejmuje tyle punktów, ile ryzyka było widać po odkrytych kartach. Wskazówki, kolejne próby i szczęście się nie liczą.
review-moments = Ważne momenty
review-no-moments = Żaden pojedynczy ruch wiele nie zmienił.
review-undone = Poprzednie próby
review-is-try = Poprzednia próba
review-standing = Wróć do bieżącej gry
review-moves = Ruchy w grze
undone-lost = W jednej z poprzednich prób ruch { $number } ({ $step }) przesądził o przegranej.
undone-too-late = Próba w ruchu { $number }: { $step }. Gra była już wtedy przegrana.
undone-winnable = Próba w ruchu { $number }: { $step }. Tak wciąż dało się wygrać.
undone-unknown = Próba w ruchu { $number }: { $step }.
offer-try-better = Jeszcze raz
offer-watch = Pokaż
offer-next-moment = Kolejny moment
offer-back-to-moment = Gotowe
offer-turn-over = Odkryj karty
offer-turn-back = Zakryj karty
offer-play-on = Graj dalej
offer-play-myself = Teraz ja
offer-review-last = Przeanalizuj
offer-see-try = Zobacz próbę

## The lesson of a lost game

lesson-lost-by = Ruch { $number } ({ $step }) przesądził o przegranej.
lesson-needed = Karta { $target } była potrzebna karcie { $card }.
lesson-needed-hidden = Karta { $target } była potrzebna zakrytej karcie { $card }.
lesson-needed-better = Kartę { $target } lepiej było zachować dla karty { $card }.
lesson-in-play = Karta { $card } musiała jeszcze trafić na kartę { $target }.
lesson-in-play-hidden = Zakryta karta { $card } musiała jeszcze trafić na kartę { $target }.
lesson-in-play-better = Kartę { $target } lepiej było zostawić w grze dla karty { $card }.
lesson-column = Ta pusta kolumna była potrzebna karcie { $card }.
lesson-column-hidden = Ta pusta kolumna była potrzebna zakrytej karcie { $card }.
lesson-column-better = Tę pustą kolumnę lepiej było zachować dla karty { $card }.
lesson-elsewhere = Kartę { $card } trzeba było położyć na kartę { $target }.
lesson-foundation = Kartę { $card } trzeba było odłożyć na bazę.
lesson-own-column = Kartę { $card } trzeba było przenieść do pustej kolumny.
lesson-covered = Przykrył kartę { $card }, którą lepiej było odłożyć na bazę.
lesson-free = Za wcześnie przykrył kartę { $card }: najpierw trzeba było zagrać { $step }.
lesson-too-soon = Za wcześnie: najpierw trzeba było zagrać { $step }.
lesson-plan-first = Najpierw potrzebne były inne ruchy, a na końcu { $step }.
lesson-was-hidden = Karta { $card } była jeszcze zakryta.
lesson-never = Tego rozdania od początku nie dało się wygrać.
lesson-never-one = Cokolwiek zagrasz, { $card } nigdy się nie uwolni.
lesson-never-some = Prędzej czy później utknie jedna z tych kart: { $cards }.

## What the face-up cards showed

seen-it = To było do przewidzenia.
seen-all = Wszystkie karty były znane.
seen-only-place = Karta { $card } nie miała innego miejsca.
seen-other-gone = Karta { $card } miała jeszcze tylko jedno miejsce: { $other }, już na bazie.
seen-other-hidden = Karta { $card } miała jeszcze tylko jedno miejsce: zakrytą kartę { $other }.
seen-other-buried = Karta { $card } miała jeszcze tylko jedno miejsce: { $other }, pod innymi kartami.
seen-deeper =
    { $count ->
        [one] Pod kartą { $card } leżała jedna zakryta karta, a pod kartą { $other } żadna.
        [few] Pod kartą { $card } leżały { $count } zakryte karty, więcej niż pod kartą { $other }.
        [many] Pod kartą { $card } leżało { $count } zakrytych kart, więcej niż pod kartą { $other }.
       *[other] Pod kartą { $card } leżało { $count } zakrytych kart, więcej niż pod kartą { $other }.
    }
seen-planned = Za to ruch kartą { $card } prowadził do zakrytej karty w kolumnie { $column }.
seen-hidden-king = Karta { $card } była jeszcze zakryta i mogła potrzebować kolumny.
seen-other-king = Karta { $card } była widoczna i nie miała własnej kolumny.
seen-ready = Karta { $card } mogła już iść na bazę.
seen-same-column = Karta { $card } została w jednej kolumnie z kartą { $target }, której potrzebuje.
seen-aimless = Ten ruch nie pomagał odkryć karty, więc mógł poczekać.
seen-dig =
    { $count ->
        [one] Jednym ruchem dało się odkryć kartę w kolumnie { $column }.
        [few] W { $count } ruchach dało się odkryć kartę w kolumnie { $column }.
        [many] W { $count } ruchach dało się odkryć kartę w kolumnie { $column }.
       *[other] W { $count } ruchach dało się odkryć kartę w kolumnie { $column }.
    }
luck-deal = To był pech, a nie twoja wina.
luck-hint = To był pech: ruch był zgodny ze wskazówką, a wskazówki nie widzą zakrytych kart.
luck-same = To był pech: sądząc po odkrytych kartach, twój ruch był najlepszy.
luck-best-loses = To był pech: patrząc na odkryte karty, trener też by tu przegrał.
luck-no-warning = To był pech: odkryte karty nie dawały wyraźnego ostrzeżenia.

## Watching a plan, and trying a move

plan-step = Krok { $number } z { $count }: { $step }.
plan-keeps-win = Zagrożenie minęło, a grę wciąż da się wygrać.
plan-safer = Tak było bezpieczniej.
plan-loses = To wyglądało bezpieczniej, ale stąd gra jest przegrana.
try-begin = Znajdź lepszy ruch niż { $step }.
try-as-played = { $step } to twój ruch z gry. Spróbuj innego.
try-loses = Ruch { $step } też przegrywa. Spróbuj innego.
try-unlucky = Ruch { $step } wygląda dobrze, ale przy tych zakrytych kartach przegrywa. Spróbuj innego.
try-risky = Ruch { $step } też jest ryzykowny. Spróbuj innego.
try-undecided = Nie wiem, czy po ruchu { $step } da się jeszcze wygrać. Spróbuj innego.
try-go-on = { $step }: na razie dobrze. Co dalej?
try-go-on-danger = Dobrze: po ruchu { $step } wciąż da się wygrać, choć zagrożenie nie minęło. Co dalej?
try-keeps-win = Tak! Po ruchu { $step } grę wciąż da się wygrać.
try-safer = Tak! Ruch { $step } jest bezpieczniejszy.

## The proof that a game is lost

why-winnable = Gra nie jest przegrana: wciąż da się ją wygrać.
why-won = Gra nie jest przegrana: jest wygrana.
why-stuck = Karta { $card } utknęła na dobre.
why-stuck-too = Karta { $card } też utknęła.
why-needs-one = Aby wygrać, prędzej czy później trzeba zagrać { $step }.
why-needs-any = Aby wygrać, prędzej czy później trzeba zagrać jeden z tych ruchów: { $steps }.
why-after = Jeśli zagrasz { $step }, karta { $card } utknie na dobre.
why-after-two = Jeśli zagrasz { $step }, a później { $then }, karta { $card } utknie na dobre.
why-place-gone = Nie może iść na kartę { $target }, bo ta jest na bazie.
why-place-on-top = Nie może iść na kartę { $target }, bo ta utknęła na niej.
why-place-under-it = Nie może iść na kartę { $target }, bo ta leży pod nią.
why-place-under = Nie może iść na kartę { $target }, bo ta tkwi pod kartą { $under }.
why-no-column = Nie da się dla niej opróżnić żadnej kolumny.
why-covered = Nie trafi na bazę, bo utknęła na niej karta { $under }.
why-follows-under-it = Na bazę musi najpierw trafić karta { $card }, która leży pod nią.
why-follows = Na bazę musi najpierw trafić karta { $card }, która tkwi pod kartą { $under }.
why-all-wait = Każda czeka więc na inną i żadna nie może ruszyć pierwsza.
why-more-stuck = Tak samo utknęło więcej kart i żadna nie może ruszyć pierwsza.
why-hidden-card = { $card } (zakryta karta w kolumnie { $column })
no-such-part = Nie ma takiego kroku.

## The review in the terminal and the page

plain-review-commands = Wpisz at { $number }, aby odczytać układ po tym ruchu, albo from { $number }, aby grać stamtąd dalej. moments wylicza ważne momenty, a accuracy stracone punkty.
plain-trying = Wpisz ruch albo board, aby odczytać ten układ. done kończy próbę.
plain-has-undone = Wpisz undone, aby dostać listę poprzednich prób.
key-other-move = Inny ruch
key-try = Spróbuj { $step }
page-moments = Momenty

## Puzzles

title-puzzle = Zadanie { $number }
title-own-puzzle = Z twojej gry
puzzle-goal =
    { $count ->
        [one] Odkryj kartę w jednym ruchu.
        [few] Odkryj kartę w { $count } ruchach.
        [many] Odkryj kartę w { $count } ruchach.
       *[other] Odkryj kartę w { $count } ruchach.
    }
puzzle-right =
    { $count ->
        [one] Dobrze. Jeszcze jeden ruch.
        [few] Dobrze. Jeszcze { $count } ruchy.
        [many] Dobrze. Jeszcze { $count } ruchów.
       *[other] Dobrze. Jeszcze { $count } ruchów.
    }
puzzle-wrong =
    { $count ->
        [one] Ruch { $step } jest dozwolony, ale nie odkrywa karty.
        [few] Po ruchu { $step } nie da się tego zrobić w { $count } ruchach.
        [many] Po ruchu { $step } nie da się tego zrobić w { $count } ruchach.
       *[other] Po ruchu { $step } nie da się tego zrobić w { $count } ruchach.
    }
puzzle-no-verdict = W zadaniu nie trzeba wygrać całej gry.
puzzle-taken-back = Spróbuj jeszcze raz od tego miejsca.
puzzle-nudge-column = Spójrz na kolumnę { $column }. Pozostałe ruchy: { $count }.
puzzle-nudge-card = Przenieś kartę { $card }.
puzzle-nudge-move = Zagraj { $step }.
puzzle-solution = Rozwiązanie: { $steps }.
puzzle-solved = Rozwiązane!
puzzle-solved-helped = Rozwiązane po naprowadzeniu.
puzzle-solved-second = Rozwiązane za drugim razem.
puzzle-solved-late = W końcu rozwiązane.
puzzle-shown = Oto rozwiązanie.
puzzle-earned =
    { $count ->
        [one] Twój ranking rośnie o jeden punkt.
        [few] Twój ranking rośnie o { $count } punkty.
        [many] Twój ranking rośnie o { $count } punktów.
       *[other] Twój ranking rośnie o { $count } punktów.
    }
puzzle-cost =
    { $count ->
        [one] Twój ranking spada o jeden punkt.
        [few] Twój ranking spada o { $count } punkty.
        [many] Twój ranking spada o { $count } punktów.
       *[other] Twój ranking spada o { $count } punktów.
    }
puzzle-miss-cost =
    { $count ->
        [one] Pomyłka kosztowała jeden punkt.
        [few] Pomyłka kosztowała { $count } punkty.
        [many] Pomyłka kosztowała { $count } punktów.
       *[other] Pomyłka kosztowała { $count } punktów.
    }
puzzle-own = Tu zdarzył ci się błąd. Znajdź lepszy ruch.
puzzle-own-again = { $step } to ten sam ruch co w twojej grze. Da się zagrać lepiej.
puzzle-costs =
    { $count ->
        [one] Ruch { $step } kosztuje około jednej wygranej na 100.
        [few] Ruch { $step } kosztuje około { $count } wygranych na 100.
        [many] Ruch { $step } kosztuje około { $count } wygranych na 100.
       *[other] Ruch { $step } kosztuje około { $count } wygranych na 100.
    }
puzzle-idle = To nie szkodzi, ale prawdziwy wybór wciąż przed tobą.
puzzle-own-then = Twój ruch w grze: { $played }. Trener gra { $better }.
puzzle-own-returns = To zadanie jeszcze wróci.
offer-try-again = Jeszcze raz
offer-nudge = Naprowadź
offer-solution = Rozwiązanie
offer-next-puzzle = Nowe zadanie
offer-own-mistake = Moje błędy
offer-puzzle-progress = Postępy
offer-leave-puzzle = Moja gra
puzzle-has-no-number = Zadanie z twojej gry nie ma numeru, więc możesz je tylko rozwiązywać.
no-puzzle = Na stole nie ma zadania.
no-such-puzzle = „{ $text }” to nie zadanie. Zadania mają numery od 1, np. puzzle:17.
no-mistake-due = Nie masz teraz błędów do przećwiczenia. Przeanalizuj grę, aby jakieś znaleźć.
imported-puzzles = Dodane lekcje, wyniki zadań i błędy: { $count }.
imported-no-puzzles = Uwaga: pominięto część wyników zadań, bo są uszkodzone lub pochodzą z nowszej wersji Yukona.
puzzles-title = Zadania
puzzles-intro = Odkryj kartę w jak najmniejszej liczbie ruchów. Są tu też błędy z twoich gier. Twoja gra poczeka.
puzzles-lately =
    { $count ->
        [one] Pierwsze zadanie zmieniło twój ranking o { $change }.
        [few] Ostatnie { $count } zadania zmieniły twój ranking o { $change }.
        [many] Ostatnich { $count } zadań zmieniło twój ranking o { $change }.
       *[other] Ostatnich { $count } zadań zmieniło twój ranking o { $change }.
    } { $length ->
        [one] Teraz masz zadania na jeden ruch.
        [few] Teraz masz zadania na { $length } ruchy.
        [many] Teraz masz zadania na { $length } ruchów.
       *[other] Teraz masz zadania na { $length } ruchów.
    }
puzzles-rating = Ranking
puzzles-best-rating = Najlepszy ranking
puzzles-solved = Rozwiązane bez pomocy
puzzles-solved-lately = Z ostatnich dziesięciu
puzzles-mistakes-due = Do przećwiczenia
puzzles-mistakes-mended = Poprawione

## Pause

paused = Gra jest wstrzymana.
key-pause = Pauza
page-pause = Pauza

## Someone to beat

par-pending = Trener gra tymi samymi kartami, bez podglądania…
par-only-you-won = Pokonujesz trenera, który bez podglądania nie wygrał tego rozdania.
par-beaten = Pokonujesz trenera! Własne ruchy: ty { $count }, trener { $par }.
par-matched = Remis z trenerem. Własne ruchy: po { $par }.
par-both-won = Ruchy bez automatycznych: u ciebie { $count }, u trenera { $par }. Trener nigdy nie podgląda.
par-coach-won =
    { $par ->
        [one] Trener wygrał to rozdanie bez podglądania, w jednym własnym ruchu.
        [few] Trener wygrał to rozdanie bez podglądania, w { $par } własnych ruchach.
        [many] Trener wygrał to rozdanie bez podglądania, w { $par } własnych ruchach.
       *[other] Trener wygrał to rozdanie bez podglądania, w { $par } własnych ruchach.
    }
par-coach-lost = Trener nie zdołał wygrać tego rozdania bez podglądania.
par-both-lost = Trener też nie zdołał wygrać tego rozdania.
offer-challenge = Rzuć wyzwanie
offer-compare = Porównaj
challenge-heading = Pasjans Yukon, { $title }.
challenge-friend = Druga osoba
challenge-you = Ty
challenge-won =
    { $count ->
        [one] { $name } wygrywa to rozdanie w jednym własnym ruchu, z czasem { $time }.
        [few] { $name } wygrywa to rozdanie w { $count } własnych ruchach, z czasem { $time }.
        [many] { $name } wygrywa to rozdanie w { $count } własnych ruchach, z czasem { $time }.
       *[other] { $name } wygrywa to rozdanie w { $count } własnych ruchach, z czasem { $time }.
    }
challenge-lost =
    { $count ->
        [0] { $name } odkrywa wszystkie karty, ale nie wygrywa.
        [one] { $name } przegrywa to rozdanie z jedną zakrytą kartą.
        [few] { $name } przegrywa to rozdanie z { $count } zakrytymi kartami.
        [many] { $name } przegrywa to rozdanie z { $count } zakrytymi kartami.
       *[other] { $name } przegrywa to rozdanie z { $count } zakrytymi kartami.
    }
challenge-helped = To była gra z pomocą.
challenge-replay = To nie była pierwsza próba.
challenge-dare = Potrafisz lepiej?
challenge-badge = Własne ruchy do pobicia: { $count }
challenge-badge-lost =
    { $count ->
        [one] Do pobicia: { $count } zakryta karta
        [few] Do pobicia: { $count } zakryte karty
        [many] Do pobicia: { $count } zakrytych kart
       *[other] Do pobicia: { $count } zakrytych kart
    }
challenge-waits = Obie gry zobaczysz obok siebie, gdy skończysz swoją.
challenge-you-win = Wygrywasz wyzwanie.
challenge-friend-wins = { $name } wygrywa wyzwanie.
challenge-draw = Wyzwanie kończy się remisem.
challenge-you-chose = Twoje wybory były lepsze.
challenge-friend-chose = { $name } wybiera lepsze ruchy.
challenge-chose-alike = Wasze wybory były mniej więcej tak samo dobre.
challenge-you-luckier = Szczęście bardziej sprzyjało tobie.
challenge-friend-luckier = { $name } ma więcej szczęścia.
challenge-luck-alike = Szczęście sprzyjało wam podobnie.
challenge-parted = Wasze gry rozchodzą się w ruchu { $number }. Ty grasz { $ours }. { $name } gra { $theirs }.
challenge-same-moves = Wasze ruchy były takie same.
challenge-one-stopped = Wasze ruchy były takie same, aż jedna z gier się skończyła.
challenge-row-result = Wynik
challenge-row-moves = Własne ruchy
challenge-row-time = Czas
challenge-row-accuracy = Dokładność
challenge-row-help = Pomoc
challenge-result-won = Wygrana
# Checked.
challenge-result-lost = Przegrana: zakrytych { $count }, na bazach { $home }
challenge-aid-help = Tak
challenge-aid-replay = Poprzednia próba
challenge-aid-undo = Tylko cofanie
challenge-aid-none = Brak
challenge-name = Twoje imię, jeśli chcesz
challenge-note = Druga osoba dostanie te same karty i twój wynik, ale nie twoje ruchy. Do własnych ruchów nie liczą się karty, które same idą na bazę, ani „Dokończ”.
challenge-title = Wyzwanie
challenge-send-back = Odeślij swój wynik
not-finished = Ta gra jeszcze się nie skończyła. Najpierw wygraj albo się poddaj.
cannot-challenge = Lekcji, zadania ani układu z nieznanymi kartami nie można wysłać jako wyzwania.
not-challenged = Nikt nie rzucił ci wyzwania w tej grze.
own-challenge = To twoje własne wyzwanie. Wyślij link komuś znajomemu.
cannot-hand-over = Lekcji ani zadania nie można kontynuować na innym urządzeniu.
too-long-for-a-link = Ta gra nie zmieści się w linku. Zapisz ją do pliku.
bad-link = Ten link jest urwany lub uszkodzony, więc niczego nie otwarto. Poproś o niego jeszcze raz i skopiuj go w całości.
later-link = Ten link pochodzi z nowszej wersji Yukona. Zaktualizuj program i otwórz link ponownie.
key-copy-challenge = Kopiuj wyzwanie
screen-challenge-prints = Wklej czyjeś wyzwanie przy stole, aby je rozegrać. „yukon challenge” wypisze twoje.
page-challenge = Rzuć wyzwanie
page-challenge-link = Link do wysłania
page-challenge-chart = Zakryte karty, ruch po ruchu
page-newcomer = Nie znasz Yukona? Ta gra na ciebie poczeka.
page-hand-over = Kontynuuj na innym urządzeniu
page-hand-over-note = Skieruj na ten kod aparat drugiego urządzenia albo otwórz tam link. Na obu to ta sama gra i liczy się raz. Z powrotem prześlesz ją tak samo.
page-hand-over-link = Link dla twoich urządzeń
page-hand-over-code = Kod QR z linkiem

## The rules

rules-title = Zasady
rules-goal = Odłóż wszystkie 52 karty na bazy: każdy kolor na swoją, od asa do króla. Na bazę może iść tylko odsłonięta karta i nigdy stamtąd nie wraca.
rules-building = Kartę kładzie się na odsłoniętą kartę o jeden wyższą i przeciwnej barwy: czerwoną ósemkę na czarną dziewiątkę.
rules-building-russian = Kartę kładzie się tylko na odsłoniętą kartę o jeden wyższą w tym samym kolorze: 8♥ na 9♥.
rules-building-alaska = Kartę kładzie się na odsłoniętą kartę o jeden wyższą lub niższą w tym samym kolorze: 8♥ na 9♥ albo na 7♥. Król może iść na swoją damę, a dwójka na swojego asa, ale nigdy król na asa ani as na króla.
rules-any-card = Przenieść można każdą odkrytą kartę, choćby leżała głęboko. Karty na niej idą razem z nią, nawet jeśli nie leżą po kolei.
rules-turning = Zakryta karta odkrywa się, gdy ją odsłonisz. Odsłonięty as od razu idzie na bazę.
rules-turning-alaska = Zakryta karta odkrywa się, gdy ją odsłonisz. As czeka, aż odłożysz go na bazę, bo może się jeszcze przydać swojej dwójce.
rules-kings = Do pustej kolumny idzie tylko król, razem z kartami, które na nim leżą. Nie ma stosu do dobierania.
in-short-yukon = Układaj malejąco, na przemian czerwone i czarne.
in-short-russian = Układaj malejąco, w tym samym kolorze.
in-short-alaska = Rosnąco lub malejąco w kolorze. Asy odkładasz ręcznie.

## The course

course-title = Lekcje
course-intro = Krótkie lekcje na kartach. Twoja gra poczeka, a nic stąd nie trafi do statystyk.
course-complete = Wszystkie lekcje za tobą. Każdą możesz powtórzyć.
course-done = Zaliczona
title-lesson = { $title } ({ $number } z { $count })
no-such-lesson = Nie ma lekcji „{ $text }”. Podaj jej numer albo jedną z nazw: { $names }.
learn-title-building = Przenoszenie kart
learn-title-kings = Króle i bazy
learn-title-backwards = Myśl od końca
learn-title-purpose = Każdy ruch ma cel
learn-title-plan = Patrz dalej
learn-title-deepest = Kop tam, gdzie najgłębiej
learn-title-rival = Komu to bardziej potrzebne?
learn-title-home = Nie spiesz się na bazę
learn-title-column = Kolumna może poczekać
learn-building = Kartę kładzie się na kartę o jeden wyższą i przeciwnej barwy, razem z tym, co na niej leży.
learn-building-russian = Kartę kładzie się tylko na kartę o jeden wyższą w tym samym kolorze, razem z tym, co na niej leży.
learn-building-alaska = Kartę kładzie się na kartę o jeden wyższą lub niższą w tym samym kolorze, razem z tym, co na niej leży.
learn-building-1 = Kartę kładzie się na kartę o jeden wyższą, czerwoną na czarną i odwrotnie. Zagraj { $card } na { $target }.
learn-building-1-russian = W Rosyjskim kartę kładzie się tylko na kartę o jeden wyższą w tym samym kolorze, np. kier na kier. Zagraj { $card } na { $target }.
learn-building-1-alaska = W Alasce kartę kładzie się na kartę o jeden wyższą lub niższą w tym samym kolorze, np. kier na kier. Zagraj { $card } na { $target }.
learn-building-2 = Twój cel to odkryć zakryte karty. Znajdź ruch na kartę o jeden wyższą: czerwona na czarną lub odwrotnie.
learn-building-2-russian = Twój cel to odkryć zakryte karty. Znajdź ruch na kartę o jeden wyższą w tym samym kolorze, np. kier na kier.
learn-building-2-alaska = Twój cel to odkryć zakryte karty. Znajdź ruch: tym razem na niższą kartę.
learn-building-3 = Przenieść można każdą odkrytą kartę, nawet spod innych. Karty na niej idą razem z nią. Przenieś kartę { $card }.
learn-kings = Do pustej kolumny idzie tylko król. Wygrywasz, odkładając każdy kolor na bazę, od asa do króla.
learn-kings-1 = Do pustej kolumny idzie tylko król. Przenieś tam kartę { $card }.
learn-kings-2 = Wygrywasz, odkładając każdy kolor na jego bazę, od asa do króla. Teraz { $card }: odłóż tę kartę na bazę.
learn-kings-2-alaska = Wygrywasz, odkładając każdy kolor na bazę, od asa do króla. Tu nawet as czeka na ciebie. Odłóż kartę { $card } na bazę.
learn-kings-3 = Tu odkryjesz kartę w dwóch ruchach. Gdy nie wiesz jak, poproś o wskazówkę.
learn-backwards = Wybierz kartę, która leży na zakrytej. Dokąd mogłaby pójść i co trzeba najpierw przenieść?
learn-purpose = Jeśli ruch nie pomaga odkryć karty, niech poczeka. To miejsce może się bardziej przydać innej karcie.
learn-plan = Najbliższa zakryta karta nie zawsze jest najlepsza. Poszukaj dłuższej drogi, która da ci więcej.
learn-plan-russian = Uważaj, co przenosisz przy okazji. Karta w jednej kolumnie z tą, której potrzebuje, może nigdy na nią nie trafić.
learn-plan-alaska = Najkrótsza droga często jest zła. Karta ma dwa miejsca w swoim kolorze i może stracić oba.
learn-deepest = Gdy masz wybór, zajmij się kolumną, w której jest więcej zakrytych kart.
learn-rival = Karty tej samej wartości i barwy, nawet zakryte, chcą tych samych miejsc. Zanim zajmiesz miejsce, pomyśl, która bardziej go potrzebuje.
learn-home = Karta na bazie nie przyjmie już kart z kolumn. Zostaw ją w grze, dopóki może się przydać niższej.
learn-home-alaska = Karta na bazie nie przyjmie już kart z kolumn. Zostaw ją w grze, dopóki może się przydać następnej w swoim kolorze.
learn-column = Przenoś króla do pustej kolumny tylko wtedy, gdy masz plan. Inny król może jej bardziej potrzebować.
learn-choose = Znajdź najlepszy ruch.
learn-turned = Tak! Karta odkryta.
learn-right = Tak!
learn-whole-plan = Cały plan: { $steps }.
learn-avoided =
    { $count ->
        [one] Za to ruch { $step } kosztowałby około jednej wygranej na 100.
        [few] Za to ruch { $step } kosztowałby około { $count } wygranych na 100.
        [many] Za to ruch { $step } kosztowałby około { $count } wygranych na 100.
       *[other] Za to ruch { $step } kosztowałby około { $count } wygranych na 100.
    }
learn-ready = Tyle wystarczy, żeby grać. Pozostałe lekcje pokazują, jak wygrywać częściej.
learn-guard = To była ostatnia lekcja. Czy mam cię ostrzegać przed poważnym błędem?
learn-guard-on = To była ostatnia lekcja. Będę cię ostrzegać przed poważnym błędem.
offer-next = Dalej
offer-next-lesson = Kolejna lekcja
offer-skip-lesson = Pomiń lekcję
offer-play-a-game = Zacznij grę
offer-course = Lekcje
offer-second-thought = Tak, ostrzegaj

## A second thought

# Checked.
second-thought-means = Patrzę tylko na odkryte karty. Wygrana liczy się jako „z pomocą” tylko wtedy, gdy cię ostrzegę.
second-thought = Na pewno { $step }?
ahead-loses = Ten ruch przegrywa.
ahead-last-place = Ten ruch zabiera karcie { $card } ostatnie wolne miejsce.
ahead-other-king = { $card } może potrzebować tej kolumny.
ahead-same-column = Karta { $card } zostanie w jednej kolumnie z kartą { $target }, której potrzebuje.
ahead-dig = Spójrz najpierw na kolumnę { $column }.
ahead-aimless = Ten ruch nie pomaga odkryć karty.
offer-play-anyway = Zagraj mimo to

## Skill

skill = Na 100 losowych rozdań wygrasz około { $count }. Trener wygrywa { $coach }.
skill-margin =
    { $count ->
        [one] Najpewniej od { $low } do { $high }, sądząc po twoich samodzielnych wyborach w ostatniej grze.
        [few] Najpewniej od { $low } do { $high }, sądząc po twoich samodzielnych wyborach w ostatnich { $count } grach.
        [many] Najpewniej od { $low } do { $high }, sądząc po twoich samodzielnych wyborach w ostatnich { $count } grach.
       *[other] Najpewniej od { $low } do { $high }, sądząc po twoich samodzielnych wyborach w ostatnich { $count } grach.
    }
skill-rising =
    { $count ->
        [one] Robisz postępy: z { $before } do { $now } w ostatniej grze.
        [few] Robisz postępy: z { $before } do { $now } w ostatnich { $count } grach.
        [many] Robisz postępy: z { $before } do { $now } w ostatnich { $count } grach.
       *[other] Robisz postępy: z { $before } do { $now } w ostatnich { $count } grach.
    }
skill-falling =
    { $count ->
        [one] Wynik spadł z { $before } do { $now } w ostatniej grze.
        [few] Wynik spadł z { $before } do { $now } w ostatnich { $count } grach.
        [many] Wynik spadł z { $before } do { $now } w ostatnich { $count } grach.
       *[other] Wynik spadł z { $before } do { $now } w ostatnich { $count } grach.
    }
skill-steady =
    { $count ->
        [one] W ostatniej grze nie widać wyraźnej zmiany.
        [few] W ostatnich { $count } grach nie widać wyraźnej zmiany.
        [many] W ostatnich { $count } grach nie widać wyraźnej zmiany.
       *[other] W ostatnich { $count } grach nie widać wyraźnej zmiany.
    }
skill-to-come =
    { $count ->
        [one] Jeszcze jedna gra i zobaczysz tu swój poziom, bez wpływu szczęścia.
        [few] Jeszcze { $count } gry i zobaczysz tu swój poziom, bez wpływu szczęścia.
        [many] Jeszcze { $count } gier i zobaczysz tu swój poziom, bez wpływu szczęścia.
       *[other] Jeszcze { $count } gier i zobaczysz tu swój poziom, bez wpływu szczęścia.
    }
focus-purpose = Często robisz ruchy, które mogłyby poczekać.
focus-plan = Często grasz bez planu, gdy nie da się od razu odkryć karty.
focus-deepest = Często wybierasz kolumnę z mniejszą liczbą zakrytych kart, choć można z większą.
focus-rival = Często zajmujesz ostatnie miejsce, np. czarną dziewiątkę, choć inna karta potrzebuje go bardziej.
focus-home = Często odkładasz kartę na bazę, gdy inna jeszcze jej potrzebuje.
focus-column = Często za wcześnie zajmujesz pustą kolumnę.
focus-cost =
    { $games ->
        [one] W ostatniej grze
        [few] W ostatnich { $games } grach
        [many] W ostatnich { $games } grach
       *[other] W ostatnich { $games } grach
    } { $count ->
        [0] kosztowało cię to na razie mniej niż jedną wygraną.
        [one] kosztowało cię to około jednej wygranej.
        [few] kosztowało cię to około { $count } wygranych.
        [many] kosztowało cię to około { $count } wygranych.
       *[other] kosztowało cię to około { $count } wygranych.
    }
focus-luck =
    { $count ->
        [0] Pech nie kosztował cię żadnej.
        [one] Pech kosztował cię jedną.
        [few] Pech kosztował cię { $count }.
        [many] Pech kosztował cię { $count }.
       *[other] Pech kosztował cię { $count }.
    }
focus-better = Ćwiczenie „{ $title }” przynosi efekty. Potknięcia na dziesięć gier: przedtem { $before }, teraz { $now }.
focus-no-better = Efektów ćwiczenia „{ $title }” jeszcze nie widać. Potknięcia na dziesięć gier: przedtem { $before }, teraz { $now }.
offer-drill = Poćwicz to
stats-drill = Aby to poćwiczyć: yukon play drill:{ $name }
plain-drill = Aby to poćwiczyć, wpisz drill { $name }.
plain-course = Wpisz learn, aby kontynuować, albo learn i numer, aby wybrać lekcję.

## Settings

settings-title = Ustawienia
setting-auto_home = Odkładaj bezpieczne karty na bazę
setting-winnable_only = Tylko rozdania, które da się wygrać
setting-fair = Tylko uczciwe rozdania
# Checked.
fair-means = Uczciwe rozdanie da się wygrać, patrząc tylko na odkryte karty. Grając według wskazówek, wygrasz zawsze, a innymi dobrymi ruchami prawie zawsze.
setting-difficulty = Poziom trudności
setting-rules = Gra
setting-live_verdict = Pokazuj, czy mogę wygrać (liczy się jako pomoc)
setting-second_thought = Ostrzegaj mnie przed poważnym błędem
setting-language = Język
setting-english_letters = Litery A, J, Q i K na kartach
setting-theme = Motyw
setting-four_colour = Talia czterobarwna
setting-animations = Animacje
setting-ascii = Tylko proste znaki (ASCII)
setting-large_marks = Większy tekst i karty
setting-left_handed = Tryb dla leworęcznych
setting-mark_movable = Oznaczaj karty, które mają ruch
setting-sounds = Dźwięki
setting-haptics = Wibracje
setting-hide_clock = Ukryj zegar
setting-back = Koszulki kart
setting-felt = Sukno
value-on = Wł.
value-off = Wył.
value-any = Dowolny
value-yukon = Yukon
value-russian = Rosyjski
value-alaska = Alaska
value-easy = Łatwy
value-medium = Średni
value-hard = Trudny
value-auto = Automatyczny
value-dark = Ciemny
value-light = Jasny
value-mountains = Góry
value-aurora = Zorza
value-lattice = Kratka
value-plain = Gładkie
value-green = Zielone
value-blue = Niebieskie
value-wine = Bordowe
value-slate = Grafitowe

## Statistics

stats-title = Statystyki
stats-played = Rozegrane
stats-won = Wygrane
stats-won-without-help = Wygrane bez pomocy
stats-won-with-help = Wygrane z pomocą
stats-lost = Przegrane
stats-streak = Obecna seria
stats-best-streak = Najdłuższa seria
stats-best-time = Najlepszy czas
stats-fewest-moves = Najmniej ruchów
stats-win-rate = Procent wygranych
stats-unfinished = Niedokończone
stats-best-time-without-help = Najlepszy czas bez pomocy
stats-fewest-moves-without-help = Najmniej ruchów bez pomocy
stats-played-elsewhere = Rozegrane w innych programach
stats-won-without-undo = Wygrane bez cofania
stats-accuracy = Dokładność
stats-won-easy = Wygrane łatwe rozdania
stats-won-medium = Wygrane średnie rozdania
stats-won-hard = Wygrane trudne rozdania
won-of-played = { $won } z { $played }
accuracy = Dokładność { $accuracy }
stats-tally = Wygrane: { $won } z { $played }. Seria: { $streak }.
stats-new-best-time = To twój najlepszy czas.
percent = { $share }%
stats-played-in-kpat = Rozegrane w KPat
stats-headline =
    { $played ->
        [one] Twoje wygrane: { $won } z { $played } gry.
        [few] Twoje wygrane: { $won } z { $played } gier.
        [many] Twoje wygrane: { $won } z { $played } gier.
       *[other] Twoje wygrane: { $won } z { $played } gier.
    }
stats-trend = Wygrane w ostatnich grach: { $won } z { $games }, a w poprzednich: { $before } z { $games }.
stats-empty = Nie ma jeszcze zakończonych gier.
stats-other-games = Inne twoje pasjanse: { $games }. Zobacz statystyki: yukon stats --rules { $example }
stats-period =
    { $count ->
        [one] Gry dzień po dniu
        [few] Gry w okresach po { $count } dni
        [many] Gry w okresach po { $count } dni
       *[other] Gry w okresach po { $count } dni
    }
history-title = Historia gier
result-won = Wygrana
result-lost = Przegrana
result-unfinished = Niedokończona
stats-in-period = Od { $date }: wygrane { $won } z { $played }, w tym { $helped } z pomocą.

## The command line

cannot-open = Nie można odczytać { $place }: { $cause }.
change-not-saved = Nie udało się zapisać zmiany.
give-up-which = Poddać możesz tylko własną grę: bieżącą albo past:N z listy „yukon history”.
unfinished-none = Nie masz niedokończonych gier.
needs-terminal = Gra pełnoekranowa wymaga terminala. Do potoków i czytników ekranu użyj: yukon play --plain
survey-counts = Rozdania: { $deals }. Wygrane: { $won }. Przegrane: { $lost }. Nierozstrzygnięte: { $unknown }.
survey-share = Procent wygranych: { $share }% (95% przedział ufności: od { $low }% do { $high }%).
survey-proofs = Werdykty ze sprawdzonym dowodem: { $certified }. Odrzucone dowody: { $uncertified }.
survey-uncertified = Dowód dla rozdania { $deal } odrzucono, więc liczy się ono jako nierozstrzygnięte.
proof-holds = { $name } { $verdict }: dowód jest poprawny.
proof-none = Werdykt jest nieznany, więc nie zapisano dowodu. Spróbuj zwiększyć --nodes lub --memory.
proof-cannot-write = Nie można zapisać { $place }: { $cause }.
proof-would-replace-game = { $place } to plik samej gry. Wybierz inny plik na dowód.
proof-too-large = Rozmiar przekracza { $megabytes } MB, czyli limit dla dowodu.
proof-not-a-proof = To nie jest dowód. Utworzysz go poleceniem: yukon solve GRA --proof PLIK
proof-unsupported = Ten dowód ma nowszy format albo dotyczy innych zasad.
proof-other-game = Ten dowód dotyczy gry { $theirs }, a ta gra to { $ours }.
proof-cut = Dowód jest urwany: jego ostatni wiersz to nie „End”.
proof-other-position = Ten dowód dotyczy innego układu.
proof-unreadable = Nie można odczytać wiersza { $line } dowodu.
proof-illegal-move = Ruch w wierszu { $line } dowodu jest niedozwolony.
proof-does-not-follow = Twierdzenie w wierszu { $line } dowodu nie wynika z przesłanek.
proof-no-conclusion = Dowód kończy się przed dojściem do werdyktu.
typed-no-lines = Nie wykonano jeszcze żadnego ruchu.

## The plain dialogue

plain-welcome = Wpisz ruch, np. 8h 9s, albo help. Każda kolumna jest czytana od najgłębszej karty.
plain-help =
    Ruchy: 8h 9s kładzie ósemkę kier na dziewiątkę pik. kd e przenosi króla do pustej kolumny. 2c f odkłada kartę na bazę. Samo 8h wykonuje jedyny ruch tej karty. 2 4 to ruch z kolumny 2 do kolumny 4. Karty wpisuje się angielskimi literami: j to walet, q dama, k król, a as; c to trefl, d karo, h kier, s pik.
    Stół: board. Liczba od 1 do 7 odczytuje daną kolumnę. home. moves wylicza możliwe ruchy. where 8h mówi, dokąd ta karta mogłaby pójść. status. rules.
    Gra: undo, redo, restart, finish, pause, quit. Każdy ruch jest zapisywany. lines wylicza poprzednie próby.
    Ze znajomymi: challenge i twoje imię zamienia zakończoną grę w tekst do wysłania. Wklej wyzwanie, aby je rozegrać, a potem wpisz compare.
    Aby poddać tę grę: new, deal 172, yukon, russian, alaska albo po prostu give up. Aby odłożyć ją na później: daily lub paste. back wraca do ostatniej gry, a unfinished wylicza pozostałe.
    Rady na podstawie odkrytych kart: nudge mówi, gdzie spojrzeć, hint podaje ruch, a plan wszystkie kroki. play wykonuje ten ruch.
    Nauka: learn kontynuuje lekcje, a lessons je wylicza.
    Te polecenia podglądają zakryte karty, więc wygrana zaliczy się jako „z pomocą”: verdict mówi, czy wciąż możesz wygrać, a why, dlaczego nie. rewind cofa do miejsca, w którym się dało. solution pokazuje wygraną. review znajduje ruch, który przesądził o przegranej.
    Po analizie: try, watch, moments, accuracy, undone (cofnięte próby), reason, at 5, from 5 i face up.
    Zadania, które nie zmieniają tej gry: puzzle, puzzle 17 lub puzzle mine. puzzles odczytuje twoje postępy.
    Przy prawdziwym stole: paste przyjmuje jego karty i pyta o każdą, którą odkrywasz. correct albo correct 7h poprawia błędną kartę. coach daje wskazówkę po każdym ruchu, aż wpiszesz coach off.
    Poza tym: stats, calendar, share, history, record, settings. Aby zmienić ustawienie: set difficulty easy.
plain-puzzles = Wpisz puzzle, aby dostać następne zadanie, puzzle 17, aby wybrać konkretne, albo puzzle mine, aby przećwiczyć własny błąd.
plain-unknown = „{ $text }” to nie ruch ani polecenie. Wpisz help, aby dostać listę.
plain-home = Na bazach: { $cards }.
plain-not-offered = Teraz nie można tego zrobić. Wpisz help, aby dostać listę poleceń.
plain-nothing-home = Bazy są puste.
plain-column =
    { $count ->
        [0] Kolumna { $column }: { $cards }.
        [one] Kolumna { $column }: { $count } zakryta, potem { $cards }.
        [few] Kolumna { $column }: { $count } zakryte, potem { $cards }.
        [many] Kolumna { $column }: { $count } zakrytych, potem { $cards }.
       *[other] Kolumna { $column }: { $count } zakrytych, potem { $cards }.
    }
plain-empty-column = Kolumna { $column }: pusta.
plain-move-count =
    { $count ->
        [0] Nie masz ruchu.
        [one] Masz jeden ruch.
        [few] Masz { $count } ruchy.
        [many] Masz { $count } ruchów.
       *[other] Masz { $count } ruchów.
    }
plain-status = { $title }. Ruchy: { $count }. Czas: { $time }.
plain-mark = Ta gra ma oznaczenie: { $mark }.
plain-offers =
    { $count ->
        [0] Wpisz { $last }.
       *[other] Wpisz { $others } lub { $last }.
    }
plain-no-hint = Nie ma wskazówki do zagrania. Wpisz hint, aby ją dostać.
plain-confirm = Poddać tę grę? Będzie się liczyć jako przegrana, chyba że wrócisz i wygrasz. Wpisz yes lub no.
plain-kept = Grasz dalej.
plain-name-the-card = Wpisz kartę, np. 7h. Wpisz which, aby poznać możliwe karty, albo cancel.
plain-not-listed = Jeśli twoja karta widnieje w innym miejscu na stole, wpisz correct.
plain-may-be = To może być: { $cards }.
plain-cancelled = Nic się nie zmieniło.
plain-pasting = Wklej grę i zakończ pustym wierszem.
plain-showing = Naciśnij Enter lub wpisz next, aby przejść do kolejnego ruchu, albo stop, aby przejąć grę.
plain-moments-commands = Wpisz moment i jego numer, aby do niego przejść.
plain-undone-commands = Wpisz undone i numer próby, aby ją przeanalizować. review wraca do bieżącej gry.
plain-no-undone = Niczego nie cofnięto.
plain-no-review = Najpierw wpisz review.
plain-no-such-row = W analizie nie ma nic o tym numerze. Wpisz moments lub undone, aby dostać listę.
plain-face-down = Zakryte w kolumnie { $column }: { $cards }.
plain-none-face-down = Nie ma zakrytych kart.
plain-unknown-card = nieznana karta
plain-history-commands = Wpisz review lub open i numer gry.
plain-unfinished-commands = Wpisz continue lub give up i numer gry.
plain-lines-commands = Wpisz line i numer, aby przejść na koniec tej próby.
plain-no-such-line = Nie ma takiej próby. Wpisz lines, aby dostać listę.
plain-more = Wpisz more, aby odczytać resztę.
plain-no-more = To już wszystko.

## The full-screen game

key-undo = Cofnij
key-redo = Ponów
key-restart = Od początku
key-lines = Poprzednie próby
key-lines-short = Próby
key-go-to-line = Przejdź
key-finish = Dokończ
key-hint = Wskazówka
key-verdict = Czy mogę wygrać?
key-verdict-short = Wygram?
key-rewind = Cofnij błąd
key-solution = Jak wygrać?
key-review = Analiza
key-new = Nowe rozdanie
key-daily = Rozdanie dnia
key-choose-game = Wybierz grę
key-next-game = Następna gra
key-go-to = Wybierz rozdanie
key-last-game = Ostatnia gra
key-unfinished = Niedokończone gry
key-help = Pomoc
key-menu = Menu
key-quit = Wyjdź
key-close = Zamknij
key-choose = Wybierz
key-change = Zmień
key-leave = Opuść grę
key-stay = Graj dalej
key-give-up = Poddaj się
key-deal = Rozdaj
key-earlier = Wstecz
key-later = Dalej
key-moments = Momenty
key-play = Zagraj
key-cancel = Anuluj
key-name-card = Ta karta
key-correct = Błędna karta
key-earlier-card = Wcześniejsza karta
key-not-listed = Nie ma mojej karty
key-coach = Trener
key-stop-coach = Bez trenera
screen-welcome = Każdą odkrytą kartę można przenieść z tym, co na niej leży. Kliknij ją lub przeciągnij, użyj strzałek albo wpisz ruch, np. 8h 9s. Klawisz ! otwiera lekcje.
screen-typed-q = Naciśnij znów q, aby wyjść, albo c, d, h lub s, aby wybrać damę.
screen-thinking = Myślę...
screen-too-small = Okno jest za małe. Yukon potrzebuje { $needs }, a jest { $has }.
screen-moves = Ruchy { $count }
screen-time = Czas { $time }
screen-time-paused = Pauza { $time }
screen-setting-bell = Sygnał przy niedozwolonym ruchu i wygranej
screen-peeks = podgląda zakryte karty
screen-more = więcej
screen-help-title = Jak grać
screen-help-moving = Przenoszenie karty
screen-help-mouse = Mysz: przeciągnij kartę albo kliknij ją, a potem jej miejsce. Jedno kliknięcie wykonuje jedyny ruch karty. Prawy przycisk tylko pokazuje, dokąd może pójść.
screen-help-arrows = Strzałki: Enter podnosi i kładzie. Tab szuka karty, która ma ruch.
screen-help-typing = Wpisywanie: 8h 9s, kd e (pusta), 2c f (baza), 8h lub 2 4 (kolumny) i Enter. Litery są angielskie: j, q, k, a (W, D, K, A) oraz c, d, h, s (trefl, karo, kier, pik).
screen-help-marks = Znaki: ● w ręce, ◄ tu pasuje, ○ pasuje po odsłonięciu, • nowa, → ma ruch.
screen-help-advice = Rady: ▼ kop tutaj, 2→ drugi ruch, ◄2 jego cel, ! spójrz, ↓ zakryta.
screen-help-keys = Klawisze
screen-leave-title = Opuścić tę grę?
screen-give-up-title = Poddać tę grę?
screen-leave = Będzie się liczyć jako przegrana, chyba że wrócisz i wygrasz. Zostanie w historii gier.
screen-go-to = Wpisz numer, np. 172 (jak w KPat), albo pysol:32001, russian:172, alaska:172 lub daily:2026-12-25.
screen-which-card = Która karta?
screen-won-title = Dobra robota

## The browser game: starting it

page-serving = Gra działa pod tym adresem, dopóki nie naciśniesz Ctrl-C. Każdy ruch jest zapisywany.
page-no-browser = Przeglądarka się nie uruchomiła. Otwórz ten adres ręcznie.
page-port-taken = Port { $port } jest zajęty. Jeśli Yukon już działa, otwórz http://127.0.0.1:{ $port }/ w przeglądarce. Jeśli nie, użyj --port 0, aby znaleźć wolny port.
page-cannot-listen = Nie można użyć portu { $port }: { $cause }. Wybierz inny opcją --port.
page-no-key = Ta przeglądarka potrzebuje klucza Yukona. Uruchom „yukon web” i otwórz cały wypisany adres, razem z kluczem.
page-key-not-kept = Nie można zachować klucza w { $place }: { $cause }. Następnym razem adres będzie inny.
page-stopped-unsaved = Yukon zakończył działanie, zanim zapisał twoje ostatnie ruchy.
page-server-gone = Yukon nie odpowiada. Twoja gra jest zapisana: uruchom ponownie „yukon web” i graj dalej.
page-engine-failed = Coś poszło nie tak. Twoja gra jest zapisana: odśwież stronę i graj dalej.
page-storage-failed = Ta przeglądarka nie zapisuje twoich gier: jej pamięć jest pełna, wyłączona lub nie odpowiada. Możesz grać dalej, a kopię zapisać w menu „Udostępnianie i pliki”.
page-update-ready = Nowa wersja jest gotowa. Twoja gra zostanie bez zmian.
page-update-waits = Nowa wersja jest gotowa. Aktualizacja będzie możliwa, gdy twoje ruchy się zapiszą.
page-storage-later = Twoje gry przejęła nowsza wersja Yukona, więc ta nie może ich zapisywać. Zapisz kopię, zamknij Yukona we wszystkich kartach przeglądarki i otwórz go ponownie.
page-update = Aktualizuj
page-not-answering = Yukon jeszcze nie odpowiada. Twoje ruchy zostaną wykonane, gdy odpowie.
page-reload = Odśwież

## The browser game: buttons

page-new = Nowa
page-undo = Cofnij
page-redo = Ponów
page-hint = Wskazówka
page-verdict = Wygram?
page-menu = Menu
page-rewind = Cofnij błąd
page-why = Skąd ta przegrana?
page-show-me = Jak wygrać?
page-finish = Dokończ
page-restart = Od początku
page-review = Analiza
page-learn = Lekcje
page-puzzles = Zadania
page-statistics = Statystyki
page-lines = Poprzednie próby
page-unfinished = Niedokończone gry
page-share = Udostępnianie i pliki
page-settings = Ustawienia
page-help = Jak grać
page-this-game = Ta gra
page-go-to = Przejdź do
page-streak = Seria: { $count }
page-daily-won = Rozdanie dnia wygrane
page-close = Zamknij
page-dismiss = Schowaj
page-next-move = Następny ruch
page-previous-move = Poprzedni ruch

## The browser game: the table

page-moves = Ruchy: { $count }
page-won = Wygrana!
page-thinking = Myślę…
page-which-card = Jaka karta się odkryła?
page-not-that-card = To nie { $card }?
page-correct-table = Edytuj układ
page-correct = Popraw kartę
page-correct-another = Albo popraw inną kartę
page-coach = Włącz trenera
page-stop-coach = Wyłącz trenera
page-edits-wait = Dokończ edycję układu

## The browser game: for screen readers

page-table = Stół do gry
page-table-help = Strzałki przechodzą między kartami. Enter wykonuje najlepszy ruch karty. Spacja podnosi kartę. T odczytuje układ. Znak zapytania wylicza wszystkie klawisze.
page-column =
    { $hidden ->
        [one] Kolumna { $column }, { $hidden } zakryta
        [few] Kolumna { $column }, { $hidden } zakryte
        [many] Kolumna { $column }, { $hidden } zakrytych
       *[other] Kolumna { $column }, { $hidden } zakrytych
    }
page-column-empty = Kolumna { $column }, pusta
page-foundations = Bazy
page-foundation = Baza, na wierzchu { $card }
page-foundation-empty = Baza, czeka na kartę { $card }
page-card-load =
    { $count ->
        [one] pod jedną kartą
        [few] pod { $count } kartami
        [many] pod { $count } kartami
       *[other] pod { $count } kartami
    }
page-card-uncovered = na wierzchu
page-card-movable = ma ruch
page-picked-up = W ręce: { $card }. Wybierz kolumnę albo F, aby odłożyć kartę na bazę.
page-no-such-column = Kolumny mają numery od 1 do 7. F odkłada kartę na bazę, a Esc na jej miejsce.

## The browser game: the lesson

page-lesson-keys = Na klawiaturze: Enter gra podświetloną kartą, a strzałki przechodzą między kartami.
page-lesson = Ucz się, grając

## The browser game: a new game

page-new-game = Nowa gra
page-leaving-loses = Bieżąca gra będzie się liczyć jako przegrana, chyba że wrócisz i wygrasz.
page-fresh-deal = Rozdaj
page-daily-deal = Rozdanie dnia
page-from-deal = Numer rozdania
page-any-deal = Dowolny albo np. 172
page-from-elsewhere = Z pliku lub tekstu
page-from-text = Układ lub gra jako tekst
page-start = Zacznij

## The browser game: entering a real table

page-real-table = Przy prawdziwym stole
page-editor-how = Wybierz wartość, potem kolor. Zacznij od najgłębszej karty.
page-editor-keys = Wpisz 8H lub 10S (litery angielskie: J, Q, K, A oraz C, D, H, S). Strzałki przesuwają, Backspace usuwa, + i - zmieniają liczbę zakrytych kart, a Enter zaczyna grę.
page-editor-to-go = Jeszcze { $count }
page-editor-whole = Wszystkie 52 karty
page-editor-clear = Wyczyść
page-editor-as-it-lies = Obecny układ. Dotknij dowolnej karty.
page-editor-new = Nowy układ
page-editor-discard = Odrzuć
page-editor-kept = Zmiany są zapisane. Zaczną działać, gdy naciśniesz „Graj dalej”.
page-editor-play-on = Graj dalej
page-editor-in-play = To rozpocznie inną grę.
page-editor-erase = Usuń
page-editor-rank-first = Najpierw wybierz wartość
page-editor-place = Kolumna { $column }, karta { $number }
page-editor-add = Dodaj kartę do kolumny { $column }
page-editor-home = Wybierz wartość wierzchniej karty tej bazy.
page-editor-home-C = Baza: trefl
page-editor-home-D = Baza: karo
page-editor-home-H = Baza: kier
page-editor-home-S = Baza: pik
page-editor-down = zakryte
page-editor-down-minus = Mniej zakrytych w kolumnie { $column }
page-editor-down-plus = Więcej zakrytych w kolumnie { $column }
page-editor-up = odkryte
page-editor-up-minus = Mniej odkrytych w kolumnie { $column }
page-editor-up-plus = Więcej odkrytych w kolumnie { $column }
page-editor-taken = { $card } już jest w kolumnie { $column }.
page-editor-at-home = { $card } już jest na bazie.
page-editor-bring = Przenieś tutaj
page-editor-doubled = { $card } jest jednocześnie na bazie i w kolumnie.
page-editor-too-few = To { $count } z 52 kart. Podaj resztę albo sprawdź, ile jest zakrytych, a ile na bazach.
page-editor-too-many = Razem wychodzi { $count }, a talia ma 52 karty. Sprawdź, ile jest zakrytych w każdej kolumnie.
page-editor-bare = W kolumnie { $column } nie ma odkrytej karty. Odkryj wierzchnią i podaj ją.
page-editor-ace = As z kolumny { $column } od razu idzie na bazę. Odłóż go tam i podaj kartę, która leżała pod nim.

## The browser game: links and files

page-links = Linki
page-files = Pliki
page-link-deal = To rozdanie, od początku
page-link-game = Ta gra, z twoimi ruchami
page-copy = Kopiuj
page-send = Udostępnij
page-copied = Skopiowano.
page-copy-by-hand = Tekst jest zaznaczony, możesz go skopiować.
page-export = Zapisz plik
page-export-record = Zapis gry
page-export-board = Układ jako tekst
page-export-kpat = Gra dla KPat
page-export-history = Wszystkie moje gry
page-import = Wczytaj gry
page-open-file = Otwórz plik
page-open-file-note = Otwórz plik z programu Yukon, KPat lub PySolFC albo upuść go na stół. Może zawierać gry lub statystyki.
page-file-unreadable = Nie udało się odczytać pliku „{ $name }”.

## The browser game: keeping games on a phone

page-may-be-cleared = Po dłuższej przerwie ta przeglądarka może usunąć twoje gry. Zainstaluj Yukona albo zapisz kopię.
page-starts-empty = Masz gry w Safari? Same się tu nie przeniosą.
page-save-copy = Zapisz kopię
page-install = Zainstaluj
page-install-why = Po instalacji Yukon otwiera się jak aplikacja, a twoje gry są dużo bezpieczniejsze.
page-install-by-menu = Poszukaj w menu przeglądarki opcji „Zainstaluj” lub „Dodaj do ekranu głównego”. Jeśli ich nie ma, co jakiś czas zapisuj kopię.
page-iphone = Na iPhonie lub iPadzie
page-iphone-copy = Skopiuj swoje gry przyciskiem poniżej, bo aplikacja na początku jest pusta.
page-iphone-add = Dotknij w przeglądarce przycisku „Udostępnij”, a potem „Do ekranu początkowego”.
page-iphone-paste = Otwórz Yukona z ekranu początkowego i wklej swoje gry w menu „Udostępnianie i pliki”.
page-copy-games = Kopiuj moje gry
page-paste-games = Wklej moje gry
page-paste-note = W Safari wybierz „Udostępnianie i pliki”, „Zainstaluj”, „Kopiuj moje gry”. Potem wklej je tutaj.
page-no-clipboard = Schowek nie zadziałał. Zapisz plik.

## The browser game: settings, statistics and the review

page-settings-play = Rozgrywka
page-game-is-next = Zmiana zadziała od następnego rozdania.
page-settings-look = Wygląd
page-over-time = Zmiany w czasie
page-all-figures = Wszystkie liczby
page-more-games = Pokaż więcej
page-unfinished-note = Żadna z tych gier nie liczy się jako przegrana, dopóki jej nie poddasz.
page-given-up-note = Wygraj którąś z nich, a jednak zaliczy się jako wygrana.
page-give-up-question = Uznać za przegraną?
page-keep-game = Zostaw
page-lines-note = Gdy cofniesz ruch i zagrasz inaczej, poprzednia próba zostanie tutaj.
page-go-to-line = Przejdź

## The browser game: help

page-controls = Przenoszenie kart
page-controls-pointer = Dotknij karty, aby wykonać jej najlepszy ruch, albo ją przeciągnij. Możesz też ją przytrzymać lub kliknąć prawym przyciskiem, a potem wskazać miejsce.
page-controls-lights = Gdy trzymasz kartę, na zielono widać, dokąd może pójść. Niebieska przerywana linia wskazuje kartę, którą trzeba by najpierw odsłonić.
page-licences = Licencje
page-keys = Klawisze
page-keys-review = W analizie ← i → przewijają ruchy, a F odkrywa wszystkie karty.
page-key-arrows = Przechodź między kartami
page-key-enter = Wykonaj najlepszy ruch karty
page-key-space = Podnieś kartę lub połóż ją w tej kolumnie
page-key-column = Przejdź do kolumny lub połóż tam kartę
page-key-home = Odłóż kartę na bazę
page-key-escape = Odłóż kartę na miejsce
page-key-read-column = Odczytaj kolumnę czytnikiem ekranu
page-key-read-table = Odczytaj układ czytnikiem ekranu
