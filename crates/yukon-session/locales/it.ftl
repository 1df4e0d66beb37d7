### Italian. Model-translated from the English, and awaits a native speaker. The player is "tu".
### Glossary: foundation, home = base; send home = mandare alla base; column = colonna; deal = smazzata;
### game = partita; table = tavolo; move = mossa; face down, face up = coperta, scoperta; turn over = girare;
### uncovered, free = libera; buried = sepolta; suit = seme; rank = valore; fiori, quadri, cuori, picche;
### Asso, Jack, Donna, Re (A J Q K); the coach = il coach; hint = consiglio; nudge = indizio;
### own moves = mosse manuali; fair = equa; helped = con aiuto; peek = sbirciare; daily = smazzata del giorno;
### try = tentativo; review = analisi; puzzle = puzzle; rating = punteggio; streak = serie;
### undo, redo = annulla, ripeti; give up = abbandonare; proof = dimostrazione.
### The category "many" (whole millions) is left to [other].

language-name = Italiano
language-note = Le traduzioni sono fatte da un modello di IA e attendono la revisione di persone madrelingua.
list = { $first }, { $second }
sentences = { $first } { $second }

## Cards and moves

card-letters = A J Q K
rank-name =
    { $rank ->
        [1] Asso
        [11] Jack
        [12] Donna
        [13] Re
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] { $rank } di fiori
        [D] { $rank } di quadri
        [H] { $rank } di cuori
       *[S] { $rank } di picche
    }
step-onto = { $card } su { $target }
step-empty = { $card } in una colonna vuota
step-column = { $card } in colonna { $column }
step-home = { $card } alla base

## What happened

title-deal = Smazzata { $deal }
title-daily = Smazzata del giorno, { $date } (n. { $deal })
title-board = Il tuo tavolo
title-of-game = { $game }: { $title }
title-daily-short = Smazzata del { $date }
move-count =
    { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }, dopo una mossa.
       *[other] { $title }, dopo { $count } mosse.
    }
moved =
    { $count ->
        [0] { $step }.
        [one] { $step }, con una carta sopra.
       *[other] { $step }, con { $count } carte sopra.
    }
turned-up = In colonna { $column } esce { $card }.
went-home =
    { $count ->
        [one] { $cards } va alla base.
       *[other] { $cards } vanno alle basi.
    }
many-went-home =
    { $count ->
        [one] Una carta va alla base.
       *[other] { $count } carte vanno alle basi.
    }
undone = Mossa annullata: { $step }.
put-back = { $card } torna al suo posto.
restarted = Sei di nuovo all’inizio. «Ripeti» ti ridà le tue mosse.
won =
    { $count ->
        [one] Hai vinto con una mossa in { $time }.
       *[other] Hai vinto con { $count } mosse in { $time }.
    }
stuck-no-moves = Non ci sono più mosse. Annulla, o inizia una nuova smazzata.
stuck-shuttling = Vicolo cieco: le carte possono solo andare avanti e indietro. Annulla, o inizia una nuova smazzata.
can-finish = Il resto si gioca da sé.
given-up = { $title } ora conta come sconfitta, a meno che tu non torni a vincere la partita.
stuck-as-dealt = Questa smazzata è un vicolo cieco fin dall’inizio. Provane un’altra.

## Earlier tries

line-in-play = Ora sul tavolo.
line-branch = Dalla mossa { $number }: { $step }.
line-then = Poi mossa { $number }: { $step }.
line-reach =
    { $count ->
        [one] Una mossa,
       *[other] { $count } mosse,
    } { $hidden ->
        [one] una carta coperta.
       *[other] { $hidden } carte coperte.
    }
line-named = Hai inserito { $card } alla mossa { $number }.
line-renames = In questo tentativo hai inserito { $card } invece di { $other }.
line-won =
    { $count ->
        [one] Vittoria in una mossa.
       *[other] Vittoria in { $count } mosse.
    }
went-to-line =
    { $count ->
        [one] Ecco quel tentativo, dopo una mossa.
       *[other] Ecco quel tentativo, dopo { $count } mosse.
    }

## What stands, and what is offered

arrived-resumed = Ecco la partita come l’avevi lasciata.
arrived-left = La tua ultima partita è salvata.
arrived-gave-up = La tua ultima partita conta come sconfitta, a meno che tu non torni a vincerla.
arrived-elsewhere =
    { $count ->
        [0] { $title }: partita in corso sull’altro dispositivo.
        [one] { $title }: partita in corso sull’altro dispositivo, dopo una mossa.
       *[other] { $title }: partita in corso sull’altro dispositivo, dopo { $count } mosse.
    }
showing = Mossa { $number } di { $count }: { $step }
sign-winnable = Si può vincere
sign-unwinnable = Non si può vincere
sign-unknown = Non so dirlo
sign-thinking = Ci penso…
badge-not-counted = Non conta
badge-replay = Rigiocata
badge-given-up = Abbandonata
offer-play-hint = Giocala
offer-show-move = Vedi la mossa
offer-show-plan = Tutto il piano
offer-earlier = Indietro
offer-later = Prossimo passo
offer-show-me = Come vincere
offer-peek = Sbircia
offer-pause = Pausa
offer-go-on = Riprendi
offer-next-move = Prossima mossa
offer-stop = Ferma
offer-rewind = Riavvolgi
offer-why = Perché?
offer-why-next = Avanti
offer-undo = Annulla
offer-restart = Ricomincia
offer-new = Nuova smazzata
offer-review = Analisi
offer-finish = Completa
offer-back = Ultima partita
offer-afresh = Parti da zero
offer-continue = Continua
offer-give-up = Abbandona
offer-coach = Tieni il coach

## Where a card can go

needs-host =
    { $colour ->
        [red]
            { $number ->
                [12] Per { $card } serve una { $rank } rossa.
               *[other] Per { $card } serve un { $rank } rosso.
            }
       *[black]
            { $number ->
                [12] Per { $card } serve una { $rank } nera.
               *[other] Per { $card } serve un { $rank } nero.
            }
    }
needs-empty-column = Per { $card } serve una colonna vuota.
needs-card = Per { $card } serve { $target }.
needs-either = Per { $card } serve { $first } o { $second }.
needs-card-or-column = Per { $card } serve { $target } o una colonna vuota.
king-is-settled = { $card } ha già una colonna tutta sua.
can-go-home = { $card } può andare alla base.
column-is-empty = C’è una colonna vuota.
host-free = La carta { $card } è libera in colonna { $column }.
host-buried =
    { $count ->
        [one] { $card } è sotto una carta in colonna { $column }.
       *[other] { $card } è sotto { $count } carte in colonna { $column }.
    }
host-same-column = { $card } è nella stessa colonna.
hosts-face-down =
    { $count ->
        [one] L’altra carta è ancora coperta.
       *[other] Entrambe le carte sono ancora coperte.
    }
host-home = { $card } è sulla base.
host-face-down = La carta { $card } è ancora coperta.

## Refusals

refusal-face-down = La carta { $card } non è scoperta.
refusal-already-home = { $card } è sulla base e non può tornare indietro.
refusal-covered = { $card } ha altre carte sopra.
refusal-same-column = { $card } è già in quella colonna.
refusal-not-a-king = In una colonna vuota va solo un Re.
refusal-no-empty-column = Nessuna colonna è vuota.
refusal-not-next = { $first } deve andare alla base prima di { $card }.
refusal-card-has-no-move = { $card } non ha dove andare.
refusal-several-moves = { $card } può andare in più di un posto.
refusal-choices = Scegli tra { $moves }.
refusal-empty-column = La colonna { $column } è vuota.
refusal-none-fits = Nessuna carta scoperta della colonna { $column } va su { $target }.
refusal-no-king = In una colonna vuota va solo un Re, e in colonna { $column } non se ne vedono.
refusal-several-fit = Più di una carta della colonna { $column } può andare lì.
refusal-unknown-card = Gira la carta in colonna { $column }. Qual è?
not-turned-up = La nuova carta non può essere { $card }.
turns-up-next = { $card } va alla base. Gira la carta successiva in colonna { $column }. Qual è?
turned-up-instead = Che carta c’era in colonna { $column }, se non { $card }?
seen-in-column = Quella carta è scoperta in colonna { $column }.
seen-at-home = È già sulla base.
nothing-named = In questa partita non hai ancora inserito carte.
correct-in-text = Per cambiare una carta indicata dall’inizio, correggi il testo della partita e riaprilo.
turns-up-under = Manda alla base anche { $cards }, e gira la carta in colonna { $column }. Qual è?
mend-which = Allora dev’essere sbagliata una carta precedente. Che carta hai appena girato?
mend-in-column = Mi risulta { $card } in colonna { $column }. Che carta c’è davvero?
mend-at-home = Mi risulta { $card } su una base. Che carta ci è andata davvero?
mend-seen = { $card } non può trovarsi lì.
mend-not-at-home = Con { $card } invece di { $wrong }, in una base resta un buco. Annulla finché { $wrong } non torna nella sua colonna, e correggi lì.
mend-unplayed = La mossa { $step } non è permessa, quindi non è stata giocata.
real-moves = Sposta anche le tue carte vere: { $steps }.
real-moves-back = Se hai spostato le tue carte vere, rimettile a posto: { $steps }.
real-home = { $cards } alle basi
real-face-down = { $card } a faccia in giù
real-as-shown = Disponi le tue carte vere come le vedi qui.
real-game-over = La partita è finita: è un vicolo cieco.
coach-started = Il coach gioca con te, quindi una vittoria conterà «con aiuto».
coach-stopped = Il coach si è fermato. Chiedi un consiglio per richiamarlo.
coach-needs-real-table = Il coach gioca con te solo a un tavolo vero. Qui chiedi un consiglio.
table-untitled = Questo tavolo sarà giocato come Yukon. Per { $game }, aggiungi sopra «Rules: { $game }».
not-named = Non hai inserito { $card }. Hai inserito { $cards }.
corrected = { $card } prende il posto di { $wrong }.
corrected-taking-back =
    { $count ->
        [one] Una mossa successiva non è più possibile e viene annullata.
       *[other] { $count } mosse successive non sono più possibili e vengono annullate.
    }
nothing-to-undo = Non c’è niente da annullare.
nothing-to-redo = Non c’è niente da ripetere.
cannot-finish = È troppo presto perché la partita si completi da sé.
no-game = Non c’è ancora una partita. Prima iniziane una.
no-such-game = Questa partita non esiste.
no-such-rules = Il gioco «{ $text }» non esiste. Scegli tra: { $names }.
not-in-kpat = KPat non ha il gioco { $game }. Salva invece la trascrizione della partita.
no-such-line = In questa partita quel tentativo non c’è.
nothing-to-give-up = Puoi abbandonare solo una partita in sospeso.
no-earlier-game = Non c’è una partita precedente a cui tornare.
no-such-move = La partita si ferma alla mossa { $count }.
one-source = Indica solo uno tra «deal», «text» e «data».
bad-request = Questa non è una richiesta: { $cause }.
unknown-field = Questo comando non ha il campo «{ $name }», che è stato ignorato.
no-first-part = L’invio del file si è interrotto. Ricomincialo.
bad-setting = Valori possibili per «{ $name }»: { $values }.
no-such-setting = L’impostazione «{ $name }» non esiste. Le impostazioni sono: { $names }.
outdated = Le carte si sono mosse prima che la risposta fosse pronta.

## Other windows and storage

stale = Un’altra finestra ha cambiato questa partita, quindi la mossa non è stata giocata. Ecco com’è adesso.
caught-up = Un’altra finestra ha cambiato questa partita. Ecco com’è adesso.
cannot-save = Attenzione: impossibile salvare ({ $cause }). Puoi continuare, ma le nuove mosse andranno perse quando esci. Il file è { $place }
cannot-read = Attenzione: impossibile leggere { $place } ({ $cause }). Resta com’è, e puoi continuare.
saving-again = Il salvataggio funziona di nuovo, e non si è perso niente.
saving-aside = Le tue mosse vanno in una copia di riserva, perché il file di questa partita è occupato o inutilizzabile. Non si perde niente: i due file verranno uniti.
later-release = Attenzione: uno Yukon più recente ha scritto { $place }. Il file resta com’è.
file-gone = Attenzione: manca il file della tua ultima partita: { $place }
damaged = Attenzione: un file danneggiato è stato messo da parte. È conservato come { $place }
damaged-recovered =
    { $count ->
        [0] Attenzione: una partita salvata era danneggiata, e ne è stato recuperato solo l’inizio. Il file è conservato come { $place }
        [one] Attenzione: una partita salvata era danneggiata, ed è stata recuperata una mossa. Il file è conservato come { $place }
       *[other] Attenzione: una partita salvata era danneggiata, e sono state recuperate { $count } mosse. Il file è conservato come { $place }
    }

## Faults in text

on-line = riga { $line }:
fault-too-large = È troppo grande: il limite è 16 MB.
fault-too-many-moves = Ci sono troppe mosse: il limite è 100.000.
fault-not-text = Questo è un file binario, non una partita di Yukon. Se è un testo, salvalo in UTF-8.
fault-encoding = Questa riga non è in UTF-8. Salva il file in UTF-8 e riaprilo.
fault-unknown-line = Non capisco «{ $text }». Se è solo un commento, fallo iniziare con #.
fault-may-name-game = «{ $text }» forse indica un gioco. Scrivi invece «Rules: Yukon», «Rules: Russian» o «Rules: Alaska».
fault-may-name-order = «{ $text }» forse indica l’ordine delle carte. Scrivi ogni colonna dalla carta più sepolta, e togli queste parole.
fault-may-name-program = «{ $text }» forse indica un altro programma, che numera le smazzate in modo diverso. Togli queste parole, e scrivi 172 per la smazzata di KPat o pysol:172 per quella di PySolFC.
fault-may-name-count = «{ $text }» forse indica quali carte sono coperte. Mostralo nelle colonne, e togli queste parole.
fault-counted-and-named = Questo numero forse conta le carte coperte, ma sono indicate tutte le 52 carte.
fault-beside-table = «{ $text }» sta a destra della settima colonna. Metti le basi su una riga a parte, come «Foundations: 2C AH», o tralasciale se sono vuote.
read-as-table =
    { $count ->
        [0] Letto come { $game }, senza carte coperte.
        [one] Letto come { $game }, con una carta coperta.
       *[other] Letto come { $game }, con { $count } carte coperte.
    }
read-as-deal = Letto come { $game }, smazzata { $deal }.
read-as-moves =
    { $count ->
        [one] Segue una mossa.
       *[other] Seguono { $count } mosse.
    }
fault-no-game = Qui non c’è una partita. Indica una smazzata, come «Deal: 172», o le sette colonne di un tavolo.
fault-not-a-card = «{ $text }» non è una carta. Prova 8H, TS o 10♠.
fault-not-a-move = «{ $text }» non è una mossa. Prova 8H-9S, KD-E o 2C-F.
fault-not-a-deal = «{ $text }» non è una smazzata. Prova 172, pysol:32001, russian:172, daily o daily:2026-12-25.
fault-not-a-range = «{ $text }» non è un intervallo. Metti prima il numero più basso: 1..1000 o pysol:32000..41999.
fault-no-such-deal = La smazzata «{ $text }» non esiste. Questi numeri vanno da 1 a { $last }.
fault-doubled = { $card } compare due volte.
fault-doubled-on-line = { $card } compare due volte, alla riga { $line }.
fault-doubled-on-lines = { $card } compare due volte, alle righe { $first } e { $second }.
fault-missing =
    { $count ->
        [one] Manca { $cards }.
       *[other] Mancano { $cards }.
    }
fault-unknown-count = Carte scritte <??>: { $unknown }. Carte non indicate: { $absent }. I due numeri devono coincidere.
fault-extra-column = Questa è un’ottava colonna, e un tavolo ne ha sette.
fault-few-columns = Un tavolo ha sette colonne, e questo ne ha { $count }. Scrivi - per una colonna vuota.
fault-column-order = Qui dovrebbe esserci la colonna { $column }.
fault-face-down-on-top = Una carta coperta sta sopra una scoperta. Scrivi ogni colonna dalla carta più sepolta.
fault-bracket = C’è una parentesi spaiata. Una carta coperta si scrive così: <8H>.
fault-unclear-face-down = Non è chiaro quali di queste carte siano coperte.
fault-unclear-order = Il numero viene dopo le carte, quindi non è chiaro quale sia la cima di questa colonna.
fault-unlike-a-deal = Le carte non sono 52. In colonna { $column } il conto di coperte e scoperte è { $down } e { $up }, mentre in una smazzata nuova è { $dealtdown } e { $dealtup }.
face-down-form = Se sono coperte, inizia ogni colonna con un segno per ciascuna, o con il loro numero: <??> <??> KH JS, oppure (2) KH JS.
fault-unclear-row = Le righe sembrano attraversare le colonne, ma in questa non è chiaro a quale colonna appartenga ogni carta. Metti - in ogni vuoto, o scrivi una riga per ogni colonna.
fault-other-json = Sembra il JSON di un altro programma. Yukon non può sapere in che verso vanno le sue colonne, né quali carte sono coperte.
board-form = Scrivi una riga per ognuna delle sette colonne, dalla carta più sepolta. Una carta coperta si scrive <9H>, o <??> se non è nota: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = L’ultimo <??> di questa colonna non ha niente sopra, quindi è una carta scoperta. Indica qual è.
fault-second-foundation = { $card } è la seconda base del suo seme. Indica solo la carta più alta di ogni seme.
fault-second-game = Qui inizia una seconda partita. Un file può contenerne solo una.
fault-unknown-format = Questo Yukon non conosce il formato «{ $text }». Uno più recente forse sì.
fault-other-rules = Questa è una partita di «{ $text }», non di Yukon, Russo o Alaska.
fault-two-rules = Sono indicati due giochi diversi: { $first } e { $second }.
fault-illegal-move = La mossa { $number }, { $step }, non è permessa.
fault-json = Questo file di Yukon è danneggiato o troncato alla riga { $line }, quindi non è stato letto niente.
fault-not-ours = Questo file JSON non contiene partite di Yukon. Se è il tavolo di un altro programma, Yukon non può sapere in che verso vanno le sue colonne, né quali carte sono coperte.
fault-history-too-large = La cronologia è troppo grande: il limite è 1 GB, circa un milione di partite.
fault-later-release = Il file è stato scritto da uno Yukon più recente, e questo non può leggerlo.
no-move-recovered = Dal file danneggiato non si è potuta leggere nessuna mossa, quindi non è stato aperto.
some-moves-recovered = Attenzione: il file è danneggiato. Sono state lette solo le mosse che rispettano le regole.

## Other programs' files

place-line = L’errore è alla riga { $line }.
place-byte = L’errore è al byte { $byte }.
import-too-large = Il file è troppo grande: supera 16 MB, 100.000 mosse o quanto può contenere una partita.
import-other-game = Questa è una partita salvata di { $name }, non di Yukon, Russo o Alaska.
import-no-cards = La partita salvata non contiene carte.
import-cut-short = Il file è troncato.
import-damaged = Il file è danneggiato: «{ $text }» non dovrebbe esserci.
import-bad-deck = Le carte non formano un mazzo completo.
import-impossible = Nessuna partita potrebbe lasciare le carte così.
import-partial =
    { $count ->
        [one] Attenzione: si è potuta leggere solo la prima mossa.
       *[other] Attenzione: si sono potute leggere solo le prime { $count } mosse.
    }
import-position-only = Attenzione: il tavolo è stato aperto senza le sue mosse.
import-not-the-deal = Attenzione: queste non sono le carte della smazzata { $deal }, quindi la partita non ha numero.
import-ace-sent-home = { $card } è sulla base: qui un Asso libero ci va sempre.
import-ace-moved = Dopo la mossa { $number }, la carta { $card } è stata messa su una colonna. Qui un Asso resta sulla base, quindi quella mossa è stata ignorata.
import-taken-back = La mossa { $number } toglie { $card } dalla sua base. Qui non è permesso, quindi la partita inizia dopo quella mossa.
not-one-game = Questo file contiene statistiche o più partite, non una sola. Va importato.
imported-history = Partite aggiunte: { $count } su { $total } nel file.
imported-merged = Partite aggiornate: { $count }.
imported-known = Le altre c’erano già.
imported-moved = Ora il tavolo mostra dov’era rimasta l’altra copia.
imported-other-lines = Le tue mosse sono in «Tentativi precedenti».
imported-unsaved = Partite che non è stato possibile salvare: { $count }.
import-cannot-save = Impossibile salvare ({ $cause }). Risolvi, e importa di nuovo il file. Il percorso è { $place }
imported-damaged =
    { $count ->
        [one] Attenzione: la partita { $id } del file è danneggiata, ed è stata letta fin dove possibile.
       *[other] Attenzione: { $count } partite del file sono danneggiate, a partire da { $id }. Ognuna è stata letta fin dove possibile.
    }
imported-later = Attenzione: sono state ignorate partite di uno Yukon più recente: { $count }.
imported-totals = Aggiunte le statistiche di { $program } per { $game }. Giocate: { $played }. Vinte: { $won }.
imported-broken = Attenzione: il file è danneggiato o troncato alla riga { $line }. Sono state lette solo le partite precedenti.
cannot-export = Le tue partite non si possono leggere, quindi non è stata fatta nessuna copia.
export-incomplete = Attenzione: in questa copia mancano le partite illeggibili: { $count }.
import-not-found = Nessuna statistica di { $program } in { $place }. Se hai il suo file { $name }, passalo a yukon import.
import-several-installs = { $program } è installato più volte. Un’installazione può essere una copia, quindi conta solo quella con più partite.
import-several-players = Le partite di tutti i giocatori del file ({ $count }) sono contate insieme.
imported-nothing = Queste partite sono già tutte contate.

## The solver

verdict-winnable = Sì, puoi ancora vincere.
verdict-unwinnable = No, questa partita non si può più vincere.
verdict-never = No, questa partita era impossibile da vincere, comunque avessi giocato.
verdict-unknown = Non riesco a stabilire se questa partita si può vincere.
amended = Ho corretto il tavolo. Continua pure.
amended-from-here = Ho corretto il tavolo. Continua pure, ma «Annulla» si ferma qui.
not-a-real-table = Puoi correggere solo un tavolo vero, di cui non hai indicato le carte coperte.
needs-every-card = Non posso dirlo senza conoscere le carte coperte. Per un consiglio non servono.
kpat-needs-every-card = A KPat servono tutte le carte, e quelle coperte non sono note.
never-winnable = Questa partita era impossibile fin dall’inizio, quindi non c’è un punto a cui tornare.
rewind-not-needed = Da qui puoi ancora vincere, quindi non ho annullato niente.
would-peek = Così si sbirciano le carte coperte, quindi una vittoria conterà «con aiuto».
would-peek-again = Scegli di nuovo «Analisi» per continuare.
peeked = Ho sbirciato le carte coperte, quindi una vittoria conterà «con aiuto».
rewound =
    { $count ->
        [one] Ho annullato { $step }, la mossa che ti ha fatto perdere. Da qui puoi vincere.
       *[other] Ho annullato { $count } mosse, compresa { $step }, che ti ha fatto perdere. Da qui puoi vincere.
    }
solution =
    { $count ->
        [one] Ecco come vincere in una mossa.
       *[other] Ecco come vincere in { $count } mosse.
    }
stopped = Mi fermo. Tocca a te.
not-counted = La partita passata mantiene il suo risultato, e questo tentativo non conta.
playing-on =
    { $number ->
        [0] Si riprende dall’inizio.
       *[other] Si riprende dalla mossa { $number }.
    }

## The coach

hint = Consiglio: { $step }.
hint-won = Hai vinto.
hint-look-home = Una carta può andare alla base senza rischi.
hint-look =
    { $count ->
        [one] Guarda la colonna { $column }: con una mossa giri una carta.
       *[other] Guarda la colonna { $column }: con { $count } mosse giri una carta.
    }
hint-step = Passo { $number } di { $count }: { $step }.
hint-chance = Probabilità di vincere: { $chance }.
hint-chance-winnable = Probabilità di vincere, se la smazzata è risolvibile: { $chance }.
hint-avoids = La mossa { $step } ti ha fatto perdere, quindi questo consiglio la evita.
hint-beware = Occhio: l’altra volta la mossa { $step } ti ha fatto perdere.
hint-safe-home = Non serve più a nessun’altra carta.
hint-turns-up = Così giri una carta in colonna { $column }.
hint-prepares =
    { $count ->
        [one] In una mossa giri una carta in colonna { $column }.
       *[other] In { $count } mosse giri una carta in colonna { $column }.
    }
hint-wins =
    { $count ->
        [one] Così vinci la partita.
       *[other] Così vinci in { $count } mosse.
    }
hint-no-way-forward = È un vicolo cieco: non puoi più girare carte né vincere. Questa mossa serve solo ad arrivare in fondo.
hint-no-way-found = Non vedo come andare avanti, ma un modo potrebbe esserci.
effect-frees-host = Così liberi { $target } per { $card }.
effect-frees-for-home = Così liberi { $card }, che può andare alla base.
effect-empties = Così svuoti la colonna { $column } per { $card }.
effect-builds = Così poi anche { $card } può andare alla base.
effect-separates = Così togli { $target } da sopra { $card }, che ne ha bisogno.
effect-rearranges = Così prepari una mossa successiva.

## The daily

daily-done = Hai completato la smazzata del giorno { $date }.
daily-won-before = Hai già vinto questa smazzata del giorno.
daily-won-late = Una vittoria in ritardo entra nel calendario, ma non nella tua serie.
daily-streak =
    { $count ->
        [one] Serie giornaliera: 1 giorno.
       *[other] Serie giornaliera: { $count } giorni.
    }
daily-next = La prossima smazzata del giorno arriva a mezzanotte, tra { $wait }.
daily-next-utc = La prossima smazzata del giorno arriva a mezzanotte UTC, tra { $wait }.
daily-is-ready = La smazzata del giorno è pronta.
daily-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-play = Gioca
daily-see = Vedi la partita
daily-try = tentativo { $number }
daily-share-title = Solitario { $game }, smazzata del giorno { $date }
daily-share-streak =
    { $count ->
        [one] 1 giorno di fila
       *[other] { $count } giorni di fila
    }
daily-share-command = Giocala: yukon play { $deal }
daily-no-help = Senza aiuto
daily-no-help-or-undo = Senza aiuto, senza annullare
daily-help = Con aiuto: { $kinds }
daily-help-hint = consigli
daily-help-verdict = una sbirciata alle carte coperte
daily-help-solution = soluzione mostrata
daily-help-file = mosse da un file
daily-help-other = altre indicazioni
daily-other-deal = Queste non sono le carte della smazzata del giorno { $date }, quindi è una partita normale.
fault-not-a-day = «{ $text }» non è un mese né un giorno. Prova 2026-12, 2026-12-25 o russian:2026-12.
badge-past-day = Giorno passato
badge-future-day = Giorno futuro
daily-to-come = La smazzata del giorno { $date } deve ancora arrivare. Una vittoria conterà da quel giorno.
calendar-title = { $game } del giorno
calendar-streak = Serie
calendar-best-streak = Serie migliore
calendar-all-won = Smazzate vinte
calendar-trophies = Trofei
calendar-trophy = Un trofeo: hai vinto tutte le smazzate del giorno di questo mese.
calendar-won = Vinta
calendar-won-late = Vinta in ritardo
calendar-unfinished = In sospeso
calendar-missed = Saltata
calendar-open = Ancora da giocare
calendar-earlier = Mese precedente
calendar-later = Mese successivo
key-calendar = Calendario
key-copy-result = Copia risultato
key-copied = Copiato
screen-calendar-key = Premi # per il calendario e un risultato da condividere.
screen-result-copied = Copiato, se questo terminale lo permette.
screen-result-prints = Lo mostra anche «yukon calendar DATE».
plain-calendar-missed = Giorni saltati: { $days }.
plain-calendar-run = da { $first } a { $last }
plain-calendar-commands = Per giocarne una, scrivi daily e la data: daily { $date }. Scrivi share e una data per il suo risultato, o calendar e un mese.
plain-daily-won = Scrivi share per un risultato da condividere, oppure calendar.
plain-nothing-to-share = Non hai ancora vinto la smazzata del giorno { $date }, quindi non c’è un risultato da condividere.
page-calendar = Smazzate del giorno
page-share-result = Condividi risultato
page-result = Il tuo risultato

## The review

review-title = Analisi
review-won =
    { $count ->
        [one] Hai vinto in una mossa.
       *[other] Hai vinto in { $count } mosse.
    }
review-winnable = Puoi ancora vincere.
review-undecided = Non so dire se questa partita si può vincere.
review-unknown-cards = Posso giudicare solo dalle carte scoperte.
review-no-risk = Nessuna tua mossa era rischiosa.
review-best-card = La carta più fortunata è stata { $card }, girata alla mossa { $number }.
review-lost-try = In un tentativo precedente, la mossa { $number }, { $step }, ti ha fatto perdere.
review-risky = La mossa { $number }, { $step }, era rischiosa.
review-very-risky = La mossa { $number }, { $step }, era molto rischiosa.
review-took-place = Ha preso un posto che poteva servire a { $card }.
review-better = Era più sicuro giocare { $step }.
review-better-digs =
    { $count ->
        [one] Era meglio { $step }: gira una carta in colonna { $column }.
       *[other] Era meglio { $step }: è la prima di { $count } mosse che girano una carta in colonna { $column }.
    }
review-better-loses = La mossa { $step } sembrava più sicura, ma per com’erano messe le carte coperte avresti perso. Hai avuto fortuna.
review-plan = Così puoi ancora vincere: { $steps }.
review-slip = La mossa { $number }, { $step }, era quasi la migliore.
review-next = Mossa { $number }: { $step }.
review-end = Questa è l’ultima posizione.
review-lost-already = A quel punto la partita era già persa.
review-cost =
    { $count ->
        [one] È costata un punto.
       *[other] È costata { $count } punti.
    }
review-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } punti
    }
review-accuracy = La precisione parte da 100. Ogni tua prima scelta perde punti per il rischio corso, a giudicare dalle carte scoperte. Consigli, secondi tentativi e fortuna non contano.
review-moments = Momenti chiave
review-no-moments = Nessuna mossa, da sola, ha cambiato molto.
review-undone = Tentativi precedenti
review-is-try = Tentativo precedente
review-standing = Torna alla partita attuale
review-moves = Mosse della partita
undone-lost = In un tentativo precedente, la mossa { $number }, { $step }, ti ha fatto perdere.
undone-too-late = Hai provato { $step } alla mossa { $number }, a partita già persa.
undone-winnable = Hai provato { $step } alla mossa { $number }. Così potevi ancora vincere.
undone-unknown = Hai provato { $step } alla mossa { $number }.
offer-try-better = Riprova
offer-watch = Fammi vedere
offer-next-moment = Successivo
offer-back-to-moment = Fatto
offer-turn-over = Scopri
offer-turn-back = Copri
offer-play-on = Riprendi
offer-play-myself = Gioco io
offer-review-last = Analizzala
offer-see-try = Vedi tentativo

## The lesson of a lost game

lesson-lost-by = La mossa { $number }, { $step }, ti ha fatto perdere.
lesson-needed = { $card } aveva bisogno di { $target }.
lesson-needed-hidden = La carta coperta { $card } aveva bisogno di { $target }.
lesson-needed-better = Era meglio tenere { $target } per { $card }.
lesson-in-play = { $card } doveva ancora andare su { $target }.
lesson-in-play-hidden = La carta coperta { $card } doveva ancora andare su { $target }.
lesson-in-play-better = Era meglio lasciare { $target } per metterci { $card }.
lesson-column = Quella colonna vuota serviva a { $card }.
lesson-column-hidden = Quella colonna vuota serviva alla carta coperta { $card }.
lesson-column-better = Era meglio tenere quella colonna vuota per { $card }.
lesson-elsewhere = { $card } andava invece su { $target }.
lesson-foundation = { $card } andava invece sulla sua base.
lesson-own-column = { $card } andava invece in una colonna vuota.
lesson-covered = Ha sepolto { $card }, che era meglio mandare alla base.
lesson-free = Ha sepolto { $card } troppo presto: prima bisognava giocare { $step }.
lesson-too-soon = Era troppo presto: prima bisognava giocare { $step }.
lesson-plan-first = Prima servivano altre mosse, fino a { $step }.
lesson-was-hidden = La carta { $card } era ancora coperta.
lesson-never = Questa smazzata era impossibile da vincere.
lesson-never-one = Comunque giochi, { $card } non potrà mai liberarsi.
lesson-never-some = Prima o poi resta bloccata una di queste carte: { $cards }.

## What the face-up cards showed

seen-it = Potevi accorgertene.
seen-all = Tutte le carte erano note.
seen-only-place = { $card } non aveva altre carte su cui andare.
seen-other-gone = L’unico altro posto per { $card } era { $other }, già sulla base.
seen-other-hidden = L’unico altro posto per { $card } era { $other }, carta ancora coperta.
seen-other-buried = L’unico altro posto per { $card } era { $other }, sotto altre carte.
seen-deeper =
    { $count ->
        [one] { $card } aveva sotto una carta coperta, { $other } nessuna.
       *[other] { $card } aveva sotto { $count } carte coperte, più di { $other }.
    }
seen-planned = Spostando invece { $card } arrivavi a una carta coperta in colonna { $column }.
seen-hidden-king = { $card } non si vedeva ancora, e poteva aver bisogno di una colonna.
seen-other-king = { $card } era in vista, senza una colonna sua.
seen-ready = { $card } poteva già andare alla base.
seen-same-column = Ha lasciato { $card } nella stessa colonna di { $target }, la carta di cui ha bisogno.
seen-aimless = Quella mossa non aiutava a girare una carta, quindi poteva aspettare.
seen-dig =
    { $count ->
        [one] Con una mossa avresti girato una carta in colonna { $column }.
       *[other] Con { $count } mosse avresti girato una carta in colonna { $column }.
    }
luck-deal = È stata sfortuna, non è colpa tua.
luck-hint = È stata sfortuna: hai seguito un consiglio, e i consigli non vedono le carte coperte.
luck-same = È stata sfortuna: viste le carte scoperte, la tua era la mossa migliore.
luck-best-loses = È stata sfortuna: con quelle carte scoperte, qui avrebbe perso anche il coach.
luck-no-warning = È stata sfortuna: le carte scoperte non davano segnali chiari.

## Watching and trying

plan-step = Passo { $number } di { $count }: { $step }.
plan-keeps-win = Ora il pericolo è passato, e si può ancora vincere.
plan-safer = Questa era la via più sicura.
plan-loses = Sembrava più sicuro, ma da qui la partita è persa.
try-begin = Trova una mossa migliore di { $step }.
try-as-played = { $step } è la mossa che avevi giocato. Provane un’altra.
try-loses = Anche con { $step } perdi. Prova un’altra mossa.
try-unlucky = { $step } sembra una buona mossa, ma per come sono messe le carte coperte perdi. Provane un’altra.
try-risky = Anche { $step } è una mossa rischiosa. Provane un’altra.
try-undecided = Non so dire se dopo { $step } si può ancora vincere. Prova un’altra mossa.
try-go-on = { $step } per ora va bene. E poi?
try-go-on-danger = Bene: dopo { $step } puoi ancora vincere, ma il pericolo non è passato. E poi?
try-keeps-win = Sì! Dopo { $step } si può ancora vincere.
try-safer = Sì! { $step } è una mossa più sicura.

## The proof that a game is lost

why-winnable = Non è persa: si può ancora vincere.
why-won = Non è persa: è vinta.
why-stuck = La carta { $card } è bloccata per sempre.
why-stuck-too = Anche la carta { $card } è bloccata.
why-needs-one = Per vincere, prima o poi serve { $step }.
why-needs-any = Per vincere, prima o poi serve una di queste mosse: { $steps }.
why-after = Se giochi { $step }, la carta { $card } resta bloccata per sempre.
why-after-two = Se giochi { $step } e più tardi { $then }, la carta { $card } resta bloccata per sempre.
why-place-gone = Non può andare su { $target }, che è sulla base.
why-place-on-top = Non può andare su { $target }, che le sta sopra e non può muoversi.
why-place-under-it = Non può andare su { $target }, che le sta sotto.
why-place-under = Non può andare su { $target }, che è in trappola sotto { $under }.
why-no-column = Non c’è modo di liberarle una colonna.
why-covered = Non può andare alla base: ha sopra { $under }, che non può muoversi.
why-follows-under-it = Prima deve andare alla base { $card }, che però le sta sotto.
why-follows = Prima deve andare alla base { $card }, che però è in trappola sotto { $under }.
why-all-wait = Così ognuna ne aspetta un’altra, e nessuna può muoversi per prima.
why-more-stuck = Altre carte sono bloccate allo stesso modo, e nessuna può muoversi per prima.
why-hidden-card = { $card } (carta coperta in colonna { $column })
no-such-part = Questo passo non esiste.

## The review in the terminal and the page

plain-review-commands = Scrivi at { $number } per leggere il tavolo dopo quella mossa, o from { $number } per riprendere da lì. moments elenca i momenti chiave, e accuracy i punti persi.
plain-trying = Scrivi una mossa, o board per leggere questo tavolo. done chiude il tentativo.
plain-has-undone = Scrivi undone per l’elenco dei tuoi tentativi precedenti.
key-other-move = Altra mossa
key-try = Prova { $step }
page-moments = Momenti

## Puzzles

title-puzzle = Puzzle { $number }
title-own-puzzle = Da una tua partita
puzzle-goal =
    { $count ->
        [one] Riesci a girare una carta in una mossa?
       *[other] Riesci a girare una carta in { $count } mosse?
    }
puzzle-right =
    { $count ->
        [one] Giusto. Manca una mossa.
       *[other] Giusto. Mancano { $count } mosse.
    }
puzzle-wrong =
    { $count ->
        [one] La mossa { $step } è permessa, ma non gira nessuna carta.
       *[other] Dopo { $step }, non ci si riesce in { $count } mosse.
    }
puzzle-no-verdict = In un puzzle non serve vincere la partita.
puzzle-taken-back = Riprova da qui.
puzzle-nudge-column = Guarda la colonna { $column }. Mosse rimaste: { $count }.
puzzle-nudge-card = Sposta { $card }.
puzzle-nudge-move = Gioca { $step }.
puzzle-solution = La soluzione: { $steps }.
puzzle-solved = Risolto!
puzzle-solved-helped = Risolto, con un indizio.
puzzle-solved-second = Risolto, al secondo tentativo.
puzzle-solved-late = Risolto, alla fine.
puzzle-shown = Questa è la soluzione.
puzzle-earned =
    { $count ->
        [one] Il tuo punteggio sale di un punto.
       *[other] Il tuo punteggio sale di { $count } punti.
    }
puzzle-cost =
    { $count ->
        [one] Il tuo punteggio scende di un punto.
       *[other] Il tuo punteggio scende di { $count } punti.
    }
puzzle-miss-cost =
    { $count ->
        [one] L’errore è costato un punto.
       *[other] L’errore è costato { $count } punti.
    }
puzzle-own = Qui avevi sbagliato. Trova una mossa migliore.
puzzle-own-again = Avevi giocato { $step } anche in partita. C’è una mossa migliore.
puzzle-costs =
    { $count ->
        [one] { $step } costa circa una vittoria su 100.
       *[other] { $step } costa circa { $count } vittorie su 100.
    }
puzzle-idle = Non fa danni, ma la vera scelta deve ancora arrivare.
puzzle-own-then = In partita avevi giocato { $played }. Il coach gioca { $better }.
puzzle-own-returns = Questo puzzle lo rivedrai.
offer-try-again = Riprova
offer-nudge = Indizio
offer-solution = Soluzione
offer-next-puzzle = Altro puzzle
offer-own-mistake = I miei errori
offer-puzzle-progress = Progressi
offer-leave-puzzle = La mia partita
puzzle-has-no-number = Un puzzle tratto da una tua partita non ha numero, quindi puoi solo giocarlo.
no-puzzle = Sul tavolo non c’è nessun puzzle.
no-such-puzzle = «{ $text }» non è un puzzle. Sono numerati da 1, come in puzzle:17.
no-mistake-due = Per ora non hai errori da ripassare. Analizza una partita per trovarne.
imported-puzzles = Lezioni, risultati dei puzzle ed errori aggiunti: { $count }.
imported-no-puzzles = Attenzione: alcuni risultati dei puzzle sono danneggiati o di uno Yukon più recente, e sono stati ignorati.
puzzles-title = Puzzle
puzzles-intro = Gira una carta con meno mosse possibili. Qui trovi anche gli errori delle tue partite. Quella in corso resta com’è.
puzzles-lately =
    { $count ->
        [one] Il primo puzzle ha cambiato il tuo punteggio di { $change }.
       *[other] Gli ultimi { $count } puzzle hanno cambiato il tuo punteggio di { $change }.
    } { $length ->
        [one] Sei ai puzzle in una mossa.
       *[other] Sei ai puzzle in { $length } mosse.
    }
puzzles-rating = Punteggio
puzzles-best-rating = Miglior punteggio
puzzles-solved = Risolti senza aiuto
puzzles-solved-lately = Degli ultimi dieci
puzzles-mistakes-due = Da ripassare
puzzles-mistakes-mended = Corretti

## Pause

paused = La partita è in pausa.
key-pause = Pausa
page-pause = Pausa

## Someone to beat

par-pending = Il coach sta giocando le stesse carte, senza sbirciare…
par-only-you-won = Hai battuto il coach, che senza sbirciare non è riuscito a vincere con queste carte.
par-beaten =
    { $count ->
        [one] Hai battuto il coach, con una mossa manuale contro { $par }.
       *[other] Hai battuto il coach, con { $count } mosse manuali contro { $par }.
    }
par-matched = Hai pareggiato con il coach. Mosse manuali: { $par } a testa.
par-both-won = Senza contare le mosse automatiche, ne hai fatte { $count } e il coach { $par }. Lui non sbircia mai.
par-coach-won =
    { $par ->
        [one] Il coach ha vinto questa smazzata senza sbirciare, in una mossa manuale.
       *[other] Il coach ha vinto questa smazzata senza sbirciare, in { $par } mosse manuali.
    }
par-coach-lost = Senza sbirciare, il coach non è riuscito a vincere con queste carte.
par-both-lost = Nemmeno il coach è riuscito a vincere con queste carte.
offer-challenge = Sfida qualcuno
offer-compare = Confronta
challenge-heading = Solitario Yukon, { $title }.
challenge-friend = Chi ti sfida
challenge-you = Tu
challenge-won =
    { $count ->
        [one] { $name } ha vinto questa smazzata con una mossa manuale in { $time }.
       *[other] { $name } ha vinto questa smazzata con { $count } mosse manuali in { $time }.
    }
challenge-lost =
    { $count ->
        [0] { $name } ha girato tutte le carte, ma non ha vinto.
        [one] { $name } ha perso con queste carte, lasciandone una coperta.
       *[other] { $name } ha perso con queste carte, lasciandone { $count } coperte.
    }
challenge-helped = Era una partita con aiuto.
challenge-replay = Non era il primo tentativo.
challenge-dare = Sai fare di meglio?
challenge-badge = Mosse manuali da battere: { $count }
challenge-badge-lost =
    { $count ->
        [one] Da battere: 1 carta coperta
       *[other] Da battere: { $count } carte coperte
    }
challenge-waits = Vedrai le due partite insieme quando la tua sarà finita.
challenge-you-win = Vinci tu la sfida.
challenge-friend-wins = { $name } vince il confronto.
challenge-draw = La sfida finisce in parità.
challenge-you-chose = Hai scelto meglio tu.
challenge-friend-chose = { $name } ha scelto meglio.
challenge-chose-alike = Le vostre scelte più o meno si equivalgono.
challenge-you-luckier = Hai avuto più fortuna tu.
challenge-friend-luckier = { $name } ha avuto più fortuna.
challenge-luck-alike = Avete avuto più o meno la stessa fortuna.
challenge-parted = Le vostre partite si sono divise alla mossa { $number }. Tu hai giocato { $ours }. { $name } ha giocato { $theirs }.
challenge-same-moves = Avete fatto le stesse mosse.
challenge-one-stopped = Avete fatto le stesse mosse finché una delle due partite si è fermata.
challenge-row-result = Risultato
challenge-row-moves = Mosse manuali
challenge-row-time = Tempo
challenge-row-accuracy = Precisione
challenge-row-help = Aiuto
challenge-result-won = Vinta
# Checked.
challenge-result-lost =
    { $count ->
        [one] Persa: 1 coperta, { $home } sulle basi
       *[other] Persa: { $count } coperte, { $home } sulle basi
    }
challenge-aid-help = Sì
challenge-aid-replay = Un tentativo precedente
challenge-aid-undo = Solo «Annulla»
challenge-aid-none = Nessuno
challenge-name = Il tuo nome, se vuoi
challenge-note = Chi sfidi riceve le stesse carte e il tuo risultato, ma non le tue mosse. Le mosse manuali escludono le carte che vanno alla base da sole, e «Completa».
challenge-title = Sfida
challenge-send-back = Invia il tuo risultato
not-finished = Questa partita non è ancora finita. Prima vincila o abbandonala.
cannot-challenge = Una lezione, un puzzle o un tavolo con carte ignote non si può inviare come sfida.
not-challenged = Nessuno ti ha lanciato una sfida su questa partita.
own-challenge = Questa sfida è tua. Invia il link a qualcuno.
cannot-hand-over = Una lezione o un puzzle non si può continuare su un altro dispositivo.
too-long-for-a-link = Questa partita è troppo lunga per un link. Salvala in un file.
bad-link = Questo link è troncato o danneggiato, quindi non è stato aperto niente. Chiedilo di nuovo, e copialo per intero.
later-link = Questo link viene da una versione più recente di Yukon. Aggiorna, poi riaprilo.
key-copy-challenge = Copia la sfida
screen-challenge-prints = Incolla sul tavolo una sfida ricevuta per giocarla. «yukon challenge» mostra la tua.
page-challenge = Sfida qualcuno
page-challenge-link = Il link da inviare
page-challenge-chart = Carte ancora coperte, mossa per mossa
page-newcomer = Prima volta con Yukon? Questa partita può aspettare.
page-hand-over = Continua su un altro dispositivo
page-hand-over-note = Inquadra il codice con l’altro dispositivo, o apri lì il link. È la stessa partita su entrambi, e conta una volta sola. Rimandala indietro allo stesso modo.
page-hand-over-link = Un link per i tuoi dispositivi
page-hand-over-code = Codice QR del link

## The rules

rules-title = Le regole
rules-goal = Manda alle basi tutte le 52 carte: ogni seme sulla sua base, dall’Asso al Re. Può andarci solo una carta libera, senza niente sopra, e non torna più indietro.
rules-building = Una carta va su una carta libera di colore opposto e più alta di uno: un 8 rosso su un 9 nero.
rules-building-russian = Una carta va solo su quella dello stesso seme più alta di uno, se è libera: 8♥ su 9♥.
rules-building-alaska = Una carta va su quella dello stesso seme più alta o più bassa di uno, se è libera: 8♥ su 9♥ o su 7♥. Un Re può andare sulla sua Donna, e un 2 sul suo Asso, ma mai un Re su un Asso né un Asso su un Re.
rules-any-card = Ogni carta scoperta si può spostare, anche se è sepolta. Le carte sopra la seguono, in ordine o no.
rules-turning = Una carta coperta si gira quando la liberi. Un Asso libero va subito alla base.
rules-turning-alaska = Una carta coperta si gira quando la liberi. Un Asso aspetta che sia tu a mandarlo alla base, perché prima può servire al suo 2.
rules-kings = In una colonna vuota va solo un Re, con le carte che ha sopra. Non c’è un mazzo da cui pescare.
in-short-yukon = Scale discendenti a colori alterni.
in-short-russian = Scale discendenti dello stesso seme.
in-short-alaska = Su o giù nello stesso seme. Gli Assi li mandi tu alla base.

## The course

course-title = Lezioni
course-intro = Brevi lezioni, carte alla mano. La tua partita resta com’è, e qui niente conta nelle statistiche.
course-complete = Hai fatto tutte le lezioni. Rigioca quelle che vuoi.
course-done = Fatta
title-lesson = { $title } ({ $number }/{ $count })
no-such-lesson = La lezione «{ $text }» non esiste. Indica il suo numero, o uno di questi nomi: { $names }.
learn-title-building = Spostare le carte
learn-title-kings = Re e basi
learn-title-backwards = Ragiona a ritroso
learn-title-purpose = Muovi con uno scopo
learn-title-plan = Guarda più lontano
learn-title-deepest = Scava la pila più profonda
learn-title-rival = A chi serve di più?
learn-title-home = Alla base senza fretta
learn-title-column = Colonna vuota? Aspetta
learn-building = Una carta va su un’altra di colore opposto e più alta di uno. Le carte sopra la seguono.
learn-building-russian = Una carta va solo su quella dello stesso seme più alta di uno. Le carte sopra la seguono.
learn-building-alaska = Una carta va su quella dello stesso seme più alta o più bassa di uno. Le carte sopra la seguono.
learn-building-1 = Una carta va su un’altra di colore opposto e più alta di uno. Sposta { $card } su { $target }.
learn-building-1-russian = Nel Russo una carta va solo su quella dello stesso seme più alta di uno. Sposta { $card } su { $target }.
learn-building-1-alaska = Nell’Alaska una carta va su quella dello stesso seme più alta o più bassa di uno. Sposta { $card } su { $target }.
learn-building-2 = Il tuo scopo è girare le carte coperte. Trova la mossa: più alta di uno, colore opposto.
learn-building-2-russian = Il tuo scopo è girare le carte coperte. Trova la mossa: più alta di uno, stesso seme.
learn-building-2-alaska = Il tuo scopo è girare le carte coperte. Trova la mossa: stavolta su una carta più bassa.
learn-building-3 = Ogni carta scoperta si può spostare, anche se è sepolta. Le carte sopra la seguono. Sposta { $card }.
learn-kings = In una colonna vuota va solo un Re. Vinci mandando ogni seme alla base, dall’Asso al Re.
learn-kings-1 = In una colonna vuota va solo un Re. Sposta lì { $card }.
learn-kings-2 = Vinci mandando ogni seme alla sua base, dall’Asso al Re. Ora manda alla base { $card }.
learn-kings-2-alaska = Vinci mandando ogni seme alla base, dall’Asso al Re. Qui anche un Asso aspetta te. Manda { $card } alla base.
learn-kings-3 = Qui con due mosse giri una carta. Quando non vedi come, chiedi un consiglio.
learn-backwards = Scegli una carta che sta su una coperta. Dove potrebbe andare, e che cosa devi spostare prima?
learn-purpose = Se una mossa non aiuta a girare una carta, può aspettare. Quel posto può servire di più a un’altra carta.
learn-plan = La carta coperta più vicina non è sempre la migliore. Cerca una via più lunga che ti lasci più possibilità.
learn-plan-russian = Occhio alle carte che ti porti dietro. Una carta che finisce nella colonna di quella che le serve rischia di non arrivarci mai.
learn-plan-alaska = La via più breve è spesso quella sbagliata. Una carta ha due posti nel suo seme, e può perderli entrambi.
learn-deepest = Quando puoi scegliere, punta alla colonna con più carte coperte.
learn-rival = Due carte dello stesso valore e colore vogliono gli stessi posti, scoperte o no. Prima di occuparne uno, chiediti a chi serve di più.
learn-home = Una carta sulla base non offre più un posto. Lasciala in gioco finché può servire a una più bassa.
learn-home-alaska = Una carta sulla base non offre più un posto. Lasciala in gioco finché può servire alla successiva del suo seme.
learn-column = Sposta un Re in una colonna vuota solo se hai un piano. Quel posto può servire di più a un altro Re.
learn-choose = Trova la mossa migliore.
learn-turned = Sì! Hai girato una carta.
learn-right = Sì!
learn-whole-plan = Tutto il piano: { $steps }.
learn-avoided =
    { $count ->
        [one] Giocare invece { $step } ti sarebbe costato circa una vittoria su 100.
       *[other] Giocare invece { $step } ti sarebbe costato circa { $count } vittorie su 100.
    }
learn-ready = Per giocare non ti serve altro. Le altre lezioni mostrano come vincere più spesso.
learn-guard = Era l’ultima lezione. Vuoi che ti avvisi prima di un errore grave?
learn-guard-on = Era l’ultima lezione. Ti avviserò prima di un errore grave.
offer-next = Avanti
offer-next-lesson = Altra lezione
offer-skip-lesson = Salta lezione
offer-play-a-game = Gioca
offer-course = Lezioni
offer-second-thought = Sì, avvisami

## A second thought

# Checked.
second-thought-means = Guardo solo le carte scoperte. Una vittoria conta «con aiuto» solo se ti ho dato un avviso.
second-thought = Vuoi davvero giocare { $step }?
ahead-loses = Così perdi la partita.
ahead-last-place = Così togli a { $card } l’ultimo posto libero.
ahead-other-king = Quella colonna può servire a { $card }.
ahead-same-column = Così lasci { $card } nella stessa colonna di { $target }, la carta di cui ha bisogno.
ahead-dig = Guarda prima la colonna { $column }.
ahead-aimless = Non aiuta a girare una carta.
offer-play-anyway = Gioca comunque

## Skill

skill =
    { $count ->
        [one] Vinceresti circa una smazzata casuale su 100. Il coach ne vince { $coach }.
       *[other] Vinceresti circa { $count } smazzate casuali su 100. Il coach ne vince { $coach }.
    }
skill-margin =
    { $count ->
        [one] Molto probabilmente il valore è tra { $low } e { $high }, viste le tue scelte nell’ultima partita.
       *[other] Molto probabilmente il valore è tra { $low } e { $high }, viste le tue scelte nelle ultime { $count } partite.
    }
skill-rising =
    { $count ->
        [one] Stai migliorando: da { $before } a { $now } nell’ultima partita.
       *[other] Stai migliorando: da { $before } a { $now } nelle ultime { $count } partite.
    }
skill-falling =
    { $count ->
        [one] Il tuo livello è sceso da { $before } a { $now } nell’ultima partita.
       *[other] Il tuo livello è sceso da { $before } a { $now } nelle ultime { $count } partite.
    }
skill-steady =
    { $count ->
        [one] Nessun cambiamento netto nell’ultima partita.
       *[other] Nessun cambiamento netto nelle ultime { $count } partite.
    }
skill-to-come =
    { $count ->
        [one] Ancora una partita, e qui vedrai il tuo livello, al netto della fortuna.
       *[other] Ancora { $count } partite, e qui vedrai il tuo livello, al netto della fortuna.
    }
focus-purpose = Spesso fai mosse che potrebbero aspettare.
focus-plan = Spesso muovi senza un piano, quando non si può girare subito una carta.
focus-deepest = Spesso scavi in una pila bassa, quando ce n’è una più profonda a portata.
focus-rival = Spesso togli l’ultimo 9 nero, o un posto simile, a una carta che ne ha più bisogno.
focus-home = Spesso mandi alla base una carta che serve ancora a un’altra.
focus-column = Spesso riempi troppo presto una colonna vuota.
focus-cost =
    { $count ->
        [0] Finora ti è costato meno di una vittoria
        [one] Ti è costato circa una vittoria
       *[other] Ti è costato circa { $count } vittorie
    } { $games ->
        [one] nell’ultima partita.
       *[other] nelle ultime { $games } partite.
    }
focus-luck =
    { $count ->
        [0] La sfortuna non te ne ha tolta nessuna.
        [one] La sfortuna te ne ha tolta una.
       *[other] La sfortuna te ne ha tolte { $count }.
    }
focus-better = L’allenamento su «{ $title }» funziona. Errori in dieci partite: { $before } prima, e { $now } dopo.
focus-no-better = L’allenamento su «{ $title }» non dà ancora frutti. Errori in dieci partite: { $before } prima, e { $now } dopo.
offer-drill = Allenati
stats-drill = Per allenarti: yukon play drill:{ $name }
plain-drill = Per allenarti, scrivi drill { $name }.
plain-course = Scrivi learn per continuare, o learn e il numero di una lezione.

## Settings

settings-title = Impostazioni
setting-auto_home = Manda alla base le carte sicure
setting-winnable_only = Solo smazzate risolvibili
setting-fair = Solo smazzate eque
# Checked.
fair-means = Una smazzata equa si vince ragionando bene sulle carte scoperte: seguendo i consigli vinci sempre, con altre buone mosse ogni tanto puoi perdere.
setting-difficulty = Difficoltà
setting-rules = Gioco
setting-live_verdict = Mostra se posso vincere (conta come aiuto)
setting-second_thought = Avvisami prima di un errore grave
setting-language = Lingua
setting-english_letters = A, J, Q e K sulle carte
setting-theme = Tema
setting-four_colour = Mazzo a quattro colori
setting-animations = Animazioni
setting-ascii = Solo caratteri semplici (ASCII)
setting-large_marks = Testo e carte più grandi
setting-left_handed = Disposizione per mancini
setting-mark_movable = Segna le carte che si possono spostare
setting-sounds = Suoni
setting-haptics = Vibrazione
setting-hide_clock = Nascondi il tempo
setting-back = Dorso delle carte
setting-felt = Panno
value-on = Sì
value-off = No
value-any = Qualsiasi
value-yukon = Yukon
value-russian = Russo
value-alaska = Alaska
value-easy = Facile
value-medium = Media
value-hard = Difficile
value-auto = Auto
value-dark = Scuro
value-light = Chiaro
value-mountains = Montagne
value-aurora = Aurora
value-lattice = Reticolo
value-plain = Tinta unita
value-green = Verde
value-blue = Blu
value-wine = Bordeaux
value-slate = Ardesia

## Statistics

stats-title = Statistiche
stats-played = Giocate
stats-won = Vinte
stats-won-without-help = Vinte senza aiuto
stats-won-with-help = Vinte con aiuto
stats-lost = Perse
stats-streak = Serie attuale
stats-best-streak = Serie migliore
stats-best-time = Miglior tempo
stats-fewest-moves = Minimo di mosse
stats-win-rate = Percentuale di vittorie
stats-unfinished = In sospeso
stats-best-time-without-help = Miglior tempo senza aiuto
stats-fewest-moves-without-help = Minimo di mosse senza aiuto
stats-played-elsewhere = Giocate in altri programmi
stats-won-without-undo = Vinte senza annullare
stats-accuracy = Precisione
stats-won-easy = Smazzate facili vinte
stats-won-medium = Smazzate medie vinte
stats-won-hard = Smazzate difficili vinte
won-of-played = { $won } su { $played }
accuracy = Precisione { $accuracy }
stats-tally = Vinte: { $won } su { $played }. Serie: { $streak }.
stats-new-best-time = È il tuo miglior tempo.
percent = { $share }%
stats-played-in-kpat = Giocate in KPat
stats-headline =
    { $won ->
        [one] Hai vinto 1 partita su { $played }.
       *[other] Hai vinto { $won } partite su { $played }.
    }
stats-trend = Vittorie: { $won } nelle ultime { $games } partite, e { $before } nelle { $games } precedenti.
stats-empty = Ancora nessuna partita finita.
stats-other-games = Hai giocato anche a: { $games }. Per vederli: yukon stats --rules { $example }
stats-period =
    { $count ->
        [one] Partite per giorno
       *[other] Partite ogni { $count } giorni
    }
history-title = Partite passate
result-won = Vinta
result-lost = Persa
result-unfinished = In sospeso
stats-in-period =
    { $won ->
        [one] Dal giorno { $date }: 1 vinta su { $played }, { $helped } con aiuto.
       *[other] Dal giorno { $date }: { $won } vinte su { $played }, { $helped } con aiuto.
    }

## The command line

cannot-open = Impossibile leggere { $place }: { $cause }.
change-not-saved = Non è stato possibile salvare la modifica.
give-up-which = Puoi abbandonare solo le tue partite: quella in corso, o past:N da «yukon history».
unfinished-none = Non hai partite in sospeso.
needs-terminal = Il gioco a schermo intero richiede un terminale. Per pipe e lettori di schermo, usa: yukon play --plain
survey-counts = Smazzate: { $deals }. Vinte: { $won }. Perse: { $lost }. Ignote: { $unknown }.
survey-share = Quota vinta: { $share }% (intervallo al 95%: da { $low }% a { $high }%).
survey-proofs = Verdetti con dimostrazione verificata: { $certified }. Dimostrazioni respinte: { $uncertified }.
survey-uncertified = La dimostrazione della smazzata { $deal } è stata respinta, quindi il suo verdetto conta come ignoto.
proof-holds = { $name } { $verdict }: la dimostrazione è valida.
proof-none = Il verdetto è ignoto, quindi non è stata scritta nessuna dimostrazione. Aumenta --nodes o --memory e ritenta.
proof-cannot-write = Impossibile scrivere { $place }: { $cause }.
proof-would-replace-game = { $place } è la partita stessa. Scegli un altro file per la dimostrazione.
proof-too-large = Il file supera { $megabytes } MB, il limite per una dimostrazione.
proof-not-a-proof = Questa non è una dimostrazione. Scrivine una con: yukon solve GAME --proof FILE
proof-unsupported = Questa dimostrazione è in un formato più recente, o per altre regole.
proof-other-game = Questa dimostrazione è per { $theirs }, ma il gioco è { $ours }.
proof-cut = La dimostrazione è troncata: la sua ultima riga non è «End».
proof-other-position = Questa dimostrazione è per un’altra posizione.
proof-unreadable = La riga { $line } della dimostrazione è illeggibile.
proof-illegal-move = La mossa alla riga { $line } della dimostrazione non è permessa.
proof-does-not-follow = L’affermazione alla riga { $line } della dimostrazione non segue dalle precedenti.
proof-no-conclusion = La dimostrazione si ferma prima del verdetto.
typed-no-lines = Non hai ancora fatto nessuna mossa.

## The plain dialogue

plain-welcome = Scrivi una mossa, come 8h 9s, oppure help. Ogni colonna si legge dalla carta più sepolta.
plain-help =
    Per muovere: 8h 9s mette l’8 di cuori sul 9 di picche. kd e sposta un Re in una colonna vuota. 2c f manda una carta alla base. 8h da solo gioca la sua unica mossa. 2 4 sposta dalla colonna 2 alla colonna 4. Si usano le lettere inglesi: j Jack, q Donna, k Re, a Asso, e c fiori, d quadri, h cuori, s picche.
    Per guardare: board. Un numero da 1 a 7 legge quella colonna. home legge le basi. moves elenca le tue mosse. where 8h dice dove potrebbe andare quella carta. status. rules.
    Per giocare: undo, redo, restart, finish, pause, quit. Ogni mossa viene salvata. Scrivi lines per i tuoi tentativi precedenti.
    In due: challenge e il tuo nome dà una partita finita come testo da inviare. Incolla una sfida per giocarla, e alla fine scrivi compare.
    Per abbandonare questa partita: new, deal 172, yukon, russian, alaska, o solo give up. Per lasciarla in sospeso: daily o paste. back torna alla tua ultima partita, e unfinished elenca le altre.
    Per un consiglio in base alle carte scoperte: nudge dice dove guardare, hint dà la mossa, e plan tutti i suoi passi. play la gioca.
    Per imparare: learn prosegue con le lezioni, e lessons le elenca.
    Questi comandi sbirciano le carte coperte, quindi una vittoria conterà «con aiuto»: verdict dice se puoi ancora vincere, e why perché no. rewind torna a dove potevi. solution mostra come vincere. review trova la mossa perdente.
    Dopo un’analisi: try, watch, moments, accuracy, undone per i tentativi annullati, reason, at 5, from 5 e face up.
    Per un puzzle, senza toccare questa partita: puzzle, puzzle 17 o puzzle mine. puzzles legge i tuoi progressi.
    A un tavolo vero: paste ne prende le carte, e ti chiede ognuna di quelle che giri. correct, o correct 7h, corregge una carta sbagliata. coach dà un consiglio dopo ogni mossa, fino a coach off.
    Inoltre: stats, calendar, share, history, record, settings. Per cambiare un’impostazione: set difficulty easy.
plain-puzzles = Scrivi puzzle per il prossimo, puzzle 17 per quel numero, o puzzle mine per un tuo errore.
plain-unknown = «{ $text }» non è una mossa né un comando. Scrivi help per l’elenco.
plain-home = Basi: { $cards }.
plain-not-offered = Adesso non puoi farlo. Scrivi help per l’elenco.
plain-nothing-home = Nessuna carta è sulle basi.
plain-column =
    { $count ->
        [0] Colonna { $column }: { $cards }.
        [one] Colonna { $column }: una carta coperta, poi { $cards }.
       *[other] Colonna { $column }: { $count } carte coperte, poi { $cards }.
    }
plain-empty-column = Colonna { $column }: vuota.
plain-move-count =
    { $count ->
        [0] Non hai mosse.
        [one] Hai una mossa.
       *[other] Hai { $count } mosse.
    }
plain-status = { $title }. Mosse: { $count }. Tempo: { $time }.
plain-mark = Questa partita è segnata come: { $mark }.
plain-offers =
    { $count ->
        [0] Scrivi { $last }.
       *[other] Scrivi { $others } o { $last }.
    }
plain-no-hint = Non c’è un consiglio da giocare. Scrivi hint per averne uno.
plain-confirm = Abbandonare questa partita? Conta come sconfitta, a meno che tu non torni a vincerla. Scrivi yes o no.
plain-kept = La tua partita continua.
plain-name-the-card = Scrivi la carta, per esempio 7h. Scrivi which per le carte possibili, oppure cancel.
plain-not-listed = Se la tua carta compare altrove sul tavolo, scrivi correct.
plain-may-be = Potrebbe essere: { $cards }.
plain-cancelled = Non è cambiato niente.
plain-pasting = Incolla la partita, e termina con una riga vuota.
plain-showing = Premi Invio o scrivi next per ogni mossa, e stop per continuare tu.
plain-moments-commands = Scrivi moment e il suo numero per andarci.
plain-undone-commands = Scrivi undone e il numero di un tentativo per analizzarlo. review torna alla partita attuale.
plain-no-undone = Non hai annullato niente.
plain-no-review = Prima scrivi review.
plain-no-such-row = Nell’analisi non c’è niente con quel numero. Scrivi moments o undone per gli elenchi.
plain-face-down = Carte coperte in colonna { $column }: { $cards }.
plain-none-face-down = Nessuna carta è coperta.
plain-unknown-card = una carta ignota
plain-history-commands = Scrivi review oppure open, e il numero di una partita.
plain-unfinished-commands = Scrivi continue o give up, e il numero di una partita.
plain-lines-commands = Scrivi line e un numero per andare alla fine di quel tentativo.
plain-no-such-line = Quel tentativo non c’è. Scrivi lines per l’elenco.
plain-more = Scrivi more per il resto.
plain-no-more = Non c’è altro da leggere.

## The full-screen game

key-undo = Annulla
key-redo = Ripeti
key-restart = Ricomincia
key-lines = Tentativi precedenti
key-lines-short = Tentativi
key-go-to-line = Vai lì
key-finish = Completa
key-hint = Consiglio
key-verdict = Posso ancora vincere?
key-verdict-short = Si vince?
key-rewind = Riavvolgi
key-solution = Come vincere
key-review = Analisi
key-new = Nuova smazzata
key-daily = Smazzata del giorno
key-choose-game = Scegli un gioco
key-next-game = Altro gioco
key-go-to = Vai a una smazzata
key-last-game = Ultima partita
key-unfinished = Partite in sospeso
key-help = Guida
key-menu = Menu
key-quit = Esci
key-close = Chiudi
key-choose = Scegli
key-change = Cambia
key-leave = Lasciala
key-stay = Continua
key-give-up = Abbandona
key-deal = Distribuisci
key-earlier = Prima
key-later = Dopo
key-moments = Momenti
key-play = Gioca
key-cancel = Indietro
key-name-card = Questa carta
key-correct = Carta errata
key-earlier-card = Una precedente
key-not-listed = La mia carta non c’è
key-coach = Coach
key-stop-coach = Ferma coach
screen-welcome = Ogni carta scoperta si può spostare, e quelle sopra la seguono. Clicca o trascina, usa le frecce o scrivi una mossa come 8h 9s. Premi ! per le lezioni.
screen-typed-q = Premi ancora q per uscire, oppure c, d, h o s per una Donna.
screen-thinking = Ci penso...
screen-too-small = La finestra è troppo piccola. A Yukon serve { $needs }, e questa è { $has }.
screen-moves = Mosse { $count }
screen-time = Tempo { $time }
screen-time-paused = Pausa { $time }
screen-setting-bell = Bip per mossa non permessa o vittoria
screen-peeks = sbircia le carte coperte
screen-more = altro
screen-help-title = Come si gioca
screen-help-moving = Spostare una carta
screen-help-mouse = Mouse: trascinala, o cliccala e poi clicca il suo posto. Un clic gioca la sua unica mossa. Il clic destro mostra solo dove può andare.
screen-help-arrows = Frecce: Invio prende e posa. Tab trova una carta che si può spostare.
screen-help-typing = Scrivi: 8h 9s, kd e (vuota), 2c f (base), 8h o 2 4 (colonne), poi Invio. Lettere inglesi: j, q, k, a e c (fiori), d (quadri), h (cuori), s (picche).
screen-help-marks = Segni: ● in mano, ◄ va qui, ○ prima va liberata, • nuova, → spostabile.
screen-help-advice = Consigli: ▼ scava qui, 2→ seconda mossa, ◄2 dove va, ! guarda, ↓ coperta.
screen-help-keys = Tasti
screen-leave-title = Lasciare questa partita?
screen-give-up-title = Abbandonare questa partita?
screen-leave = Conta come sconfitta, a meno che tu non torni a vincerla. Resta tra le tue partite passate.
screen-go-to = Scrivi un numero come 172 (quello di KPat), oppure pysol:32001, russian:172, alaska:172 o daily:2026-12-25.
screen-which-card = Quale carta?
screen-won-title = Bella partita

## The browser game: starting it

page-serving = Il gioco resta a quell’indirizzo finché non premi Ctrl-C. Ogni mossa viene salvata.
page-no-browser = Non si è aperto nessun browser. Apri tu l’indirizzo.
page-port-taken = La porta { $port } è occupata. Se Yukon è già avviato, apri http://127.0.0.1:{ $port }/ in un browser. Altrimenti usa --port 0 per trovarne una libera.
page-cannot-listen = Impossibile usare la porta { $port }: { $cause }. Scegline un’altra con --port.
page-no-key = A questo browser serve la chiave di Yukon. Avvia «yukon web» e apri l’indirizzo che mostra, chiave compresa.
page-key-not-kept = Impossibile conservare la chiave in { $place }: { $cause }. La prossima volta l’indirizzo sarà diverso.
page-stopped-unsaved = Yukon si è fermato prima di poter salvare le tue ultime mosse.
page-server-gone = Yukon non risponde. La partita è salvata: avvia di nuovo «yukon web» e continua.
page-engine-failed = Qualcosa è andato storto. La partita è salvata: ricarica la pagina per continuare.
page-storage-failed = Questo browser non sta salvando le tue partite: la sua memoria è piena, disattivata o non risponde. Puoi continuare, e salvare una copia da «Condivisione e file».
page-update-ready = È pronta una nuova versione. La tua partita resta com’è.
page-update-waits = È pronta una nuova versione. Potrai aggiornare quando le tue mosse saranno salvate.
page-storage-later = Le tue partite le ha uno Yukon più recente, quindi questo non può salvare. Salva una copia, poi chiudi le schede di Yukon e riaprilo.
page-update = Aggiorna
page-not-answering = Yukon non risponde ancora. Quello che hai fatto sarà giocato appena risponde.
page-reload = Ricarica

## The browser game: buttons

page-new = Nuova
page-undo = Annulla
page-redo = Ripeti
page-hint = Consiglio
page-verdict = Si vince?
page-menu = Menu
page-rewind = Riavvolgi
page-why = Perché è persa?
page-show-me = Come vincere
page-finish = Completa
page-restart = Ricomincia
page-review = Analisi
page-learn = Lezioni
page-puzzles = Puzzle
page-statistics = Statistiche
page-lines = Tentativi precedenti
page-unfinished = Partite in sospeso
page-share = Condivisione e file
page-settings = Impostazioni
page-help = Come si gioca
page-this-game = Questa partita
page-go-to = Vai a
page-streak = Serie: { $count }
page-daily-won = Smazzata del giorno vinta
page-close = Chiudi
page-dismiss = Nascondi
page-next-move = Prossima mossa
page-previous-move = Mossa precedente

## The browser game: the table

page-moves = Mosse: { $count }
page-won = Hai vinto
page-thinking = Ci penso…
page-which-card = Che carta hai girato?
page-not-that-card = Non è { $card }?
page-correct-table = Modifica il tavolo
page-correct = Correggi una carta
page-correct-another = O correggi un’altra carta
page-coach = Avvia il coach
page-stop-coach = Ferma il coach
page-edits-wait = Finisci di modificare il tavolo

## The browser game: screen readers

page-table = Tavolo da gioco
page-table-help = Le frecce passano da una carta all’altra. Invio gioca la mossa migliore di una carta. Spazio prende una carta. T legge il tavolo. Il punto interrogativo elenca tutti i tasti.
page-column =
    { $hidden ->
        [one] Colonna { $column }, una carta coperta
       *[other] Colonna { $column }, { $hidden } carte coperte
    }
page-column-empty = Colonna { $column }, vuota
page-foundations = Basi
page-foundation = Base, fino a { $card }
page-foundation-empty = Base, in attesa di { $card }
page-card-load =
    { $count ->
        [one] una carta sopra
       *[other] { $count } carte sopra
    }
page-card-uncovered = carta libera
page-card-movable = si può spostare
page-picked-up = Hai preso { $card }. Scegli una colonna, o F per la base.
page-no-such-column = Le colonne vanno da 1 a 7. F manda la carta alla base, ed Esc la rimette a posto.

## The browser game: the lesson

page-lesson-keys = Con la tastiera: Invio gioca la carta illuminata, e le frecce passano da una carta all’altra.
page-lesson = Impara giocando

## The browser game: a new game

page-new-game = Nuova partita
page-leaving-loses = La partita in corso conterà come sconfitta, a meno che tu non torni a vincerla.
page-fresh-deal = Distribuisci
page-daily-deal = Smazzata del giorno
page-from-deal = Numero della smazzata
page-any-deal = A caso, o per es. 172
page-from-elsewhere = Da un file o da un testo
page-from-text = Un tavolo o una partita, come testo
page-start = Inizia

## The browser game: a real table

page-real-table = A un tavolo vero
page-editor-how = Tocca un valore, poi un seme. Prima la carta più sepolta.
page-editor-keys = Scrivi 8H o 10S, con le lettere inglesi: J, Q, K, A e C (fiori), D (quadri), H (cuori), S (picche). Le frecce spostano, Backspace cancella, + e - contano le carte coperte, e Invio avvia la partita.
page-editor-to-go = Ancora { $count }
page-editor-whole = Tutte le 52 carte
page-editor-clear = Svuota
page-editor-as-it-lies = Il tavolo com’è ora. Tocca una carta.
page-editor-new = Nuovo tavolo
page-editor-discard = Scarta modifiche
page-editor-kept = Le modifiche sono salvate. Varranno quando premi «Continua».
page-editor-play-on = Continua
page-editor-in-play = Così inizi un’altra partita.
page-editor-erase = Cancella
page-editor-rank-first = Prima scegli un valore
page-editor-place = Colonna { $column }, carta { $number }
page-editor-add = Aggiungi una carta alla colonna { $column }
page-editor-home = Tocca il valore della carta più alta di questa base.
page-editor-home-C = Base di fiori
page-editor-home-D = Base di quadri
page-editor-home-H = Base di cuori
page-editor-home-S = Base di picche
page-editor-down = coperte
page-editor-down-minus = Meno carte coperte in colonna { $column }
page-editor-down-plus = Più carte coperte in colonna { $column }
page-editor-up = scoperte
page-editor-up-minus = Meno carte scoperte in colonna { $column }
page-editor-up-plus = Più carte scoperte in colonna { $column }
page-editor-taken = { $card } è già in colonna { $column }.
page-editor-at-home = { $card } è già sulla base.
page-editor-bring = Spostala qui
page-editor-doubled = { $card } è sia sulla base sia in una colonna.
page-editor-too-few = Sei a { $count } su 52. Inserisci le altre carte, o controlla quante sono coperte e quante sulle basi.
page-editor-too-many = Così sono { $count }, e un mazzo ha 52 carte. Controlla quante sono coperte in ogni colonna.
page-editor-bare = La colonna { $column } non ha carte scoperte. Gira quella in cima e inseriscila.
page-editor-ace = L’Asso in colonna { $column } va subito alla base. Mettilo lì, e inserisci la carta che aveva sotto.

## The browser game: links and files

page-links = Link
page-files = File
page-link-deal = Questa smazzata, dall’inizio
page-link-game = Questa partita, con le tue mosse
page-copy = Copia
page-send = Condividi
page-copied = Copiato.
page-copy-by-hand = Il testo è selezionato, pronto da copiare.
page-export = Salva un file
page-export-record = Trascrizione della partita
page-export-board = Il tavolo come testo
page-export-kpat = Partita per KPat
page-export-history = Tutte le mie partite
page-import = Importa partite
page-open-file = Apri un file
page-open-file-note = Apri un file di Yukon, KPat o PySolFC, o trascinalo sul tavolo. Può contenere partite o statistiche.
page-file-unreadable = Non è stato possibile leggere il file «{ $name }».

## The browser game: on a phone

page-may-be-cleared = Questo browser può cancellare le tue partite se non torni per un po’. Installa Yukon, o salva una copia.
page-starts-empty = Hai giocato in Safari? Quelle partite non arrivano qui da sole.
page-save-copy = Salva una copia
page-install = Installa
page-install-why = Una volta installato, Yukon si apre come un’app, e le tue partite sono molto più al sicuro.
page-install-by-menu = Cerca «Installa» o «Aggiungi alla schermata Home» nel menu del browser. Se non ci sono, salva una copia ogni tanto.
page-iphone = Su iPhone o iPad
page-iphone-copy = Copia le tue partite con il pulsante qui sotto, perché l’app parte senza.
page-iphone-add = Tocca il pulsante Condividi del browser, poi «Aggiungi alla schermata Home».
page-iphone-paste = Apri Yukon dalla schermata Home, e incolla le tue partite in «Condivisione e file».
page-copy-games = Copia le mie partite
page-paste-games = Incolla le mie partite
page-paste-note = In Safari scegli «Condivisione e file», «Installa», «Copia le mie partite». Poi incollale qui.
page-no-clipboard = Gli appunti non hanno funzionato. Salva invece un file.

## The browser game: settings, statistics and the review

page-settings-play = Gioco
page-game-is-next = Vale dalla tua prossima smazzata.
page-settings-look = Aspetto
page-over-time = Nel tempo
page-all-figures = Tutti i numeri
page-more-games = Mostra altre
page-unfinished-note = Nessuna di queste conta come sconfitta, a meno che tu non la abbandoni.
page-given-up-note = Se ne vinci una, conterà comunque come vittoria.
page-give-up-question = Contarla come sconfitta?
page-keep-game = Tienila
page-lines-note = Quando annulli e giochi qualcos’altro, il tentativo precedente resta qui.
page-go-to-line = Vai lì

## The browser game: help

page-controls = Spostare le carte
page-controls-pointer = Tocca una carta per la sua mossa migliore, o trascinala. Puoi anche tenerla premuta o fare clic destro, poi toccare dove deve andare.
page-controls-lights = Mentre tieni una carta, il verde mostra dove può andare. Il tratteggio blu indica una carta che dovresti prima liberare.
page-licences = Licenze
page-keys = Tasti
page-keys-review = In un’analisi, ← e → scorrono le mosse, e F scopre tutte le carte.
page-key-arrows = Passa da una carta all’altra
page-key-enter = Gioca la mossa migliore della carta
page-key-space = Prendi una carta, o posala su questa colonna
page-key-column = Vai a una colonna, o posa lì la carta
page-key-home = Manda la carta alla base
page-key-escape = Rimetti a posto la carta
page-key-read-column = Leggi la colonna con un lettore di schermo
page-key-read-table = Leggi il tavolo con un lettore di schermo
