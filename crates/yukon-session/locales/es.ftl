### Spanish (neutral, for Spain and Latin America). Model-translated from en.ftl; awaits a native speaker.
### The player is "tú". A card blank takes no article or adjective, since cards differ in gender.
### The plural category "many" (whole millions) reads the same as "other", so it is left to the default.
###
### foundation, home: base              column: columna               table: mesa
### deal: reparto                       a game played: partida        Yukon, Russian or Alaska: juego
### face down, face up: boca abajo, boca arriba                       turn over: destapar
### uncovered: libre                    move: jugada                  own moves: jugadas propias
### suits: tréboles, diamantes, corazones, picas                      As, Jota, Reina, Rey (A J Q K)
### the coach: el entrenador            hint: pista                   nudge: empujoncito
### peek: espiar                        helped: con ayuda             fair: justo
### daily: (partida) diaria             streak: racha                 challenge: desafío
### try: intento                        review: análisis              puzzle: acertijo
### give up: abandonar                  accuracy: precisión           rating: puntuación

language-name = Español
language-note = Las traducciones son automáticas, hechas por un modelo, y falta que las revisen hablantes nativos.
list = { $first }, { $second }
sentences = { $first } { $second }

## Cards and moves

card-letters = A J Q K
rank-name =
    { $rank ->
        [1] As
        [11] Jota
        [12] Reina
        [13] Rey
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] { $rank } de tréboles
        [D] { $rank } de diamantes
        [H] { $rank } de corazones
       *[S] { $rank } de picas
    }
step-onto = { $card } sobre { $target }
step-empty = { $card } a una columna vacía
step-column = { $card } a la columna { $column }
step-home = { $card } a su base

## What happened

title-deal = Reparto { $deal }
title-daily = Diaria del { $date } (reparto { $deal })
title-board = Tu propia mesa
title-of-game = { $game }: { $title }
title-daily-short = Diaria, { $date }
move-count =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }, tras una jugada.
       *[other] { $title }, tras { $count } jugadas.
    }
moved =
    { $count ->
        [0] { $step }.
        [one] { $step }, con una carta encima.
       *[other] { $step }, con { $count } cartas encima.
    }
turned-up = Se destapa { $card } en la columna { $column }.
went-home =
    { $count ->
        [one] { $cards } va a su base.
       *[other] { $cards } van a las bases.
    }
many-went-home =
    { $count ->
        [one] Una carta va a su base.
       *[other] { $count } cartas van a las bases.
    }
undone = Jugada deshecha: { $step }.
put-back = { $card } vuelve a su lugar.
restarted = De vuelta al inicio. Con Rehacer recuperas tus jugadas.
won =
    { $count ->
        [one] Ganaste con una jugada, en { $time }.
       *[other] Ganaste con { $count } jugadas, en { $time }.
    }
stuck-no-moves = No quedan jugadas. Puedes deshacer o empezar otro reparto.
stuck-shuttling = No hay forma de avanzar: las cartas solo van y vienen. Puedes deshacer o empezar otro reparto.
can-finish = El resto se juega solo.
given-up = { $title } cuenta ahora como derrota, salvo que vuelvas y ganes.
stuck-as-dealt = En este reparto no hay forma de avanzar desde el inicio. Prueba con otro.

## Earlier tries

line-in-play = Ahora en la mesa.
line-branch = Desde la jugada { $number }: { $step }.
line-then = Luego, jugada { $number }: { $step }.
line-reach =
    { $count ->
        [one] Una jugada, { $hidden } boca abajo.
       *[other] { $count } jugadas, { $hidden } boca abajo.
    }
line-named = Indicaste { $card } en la jugada { $number }.
line-renames = En este intento indicaste { $card } en vez de { $other }.
line-won =
    { $count ->
        [one] Victoria en una jugada.
       *[other] Victoria en { $count } jugadas.
    }
went-to-line =
    { $count ->
        [one] Aquí está ese intento, tras una jugada.
       *[other] Aquí está ese intento, tras { $count } jugadas.
    }

## What stands, and what is offered

arrived-resumed = Aquí está la partida, tal como la dejaste.
arrived-left = Tu última partida está guardada.
arrived-gave-up = Tu última partida cuenta como derrota, salvo que vuelvas y la ganes.
arrived-elsewhere =
    { $count ->
        [0] { $title } está en curso en tu otro dispositivo.
        [one] { $title } está en curso en tu otro dispositivo, con una jugada.
       *[other] { $title } está en curso en tu otro dispositivo, con { $count } jugadas.
    }
showing = Jugada { $number } de { $count }: { $step }
sign-winnable = Se puede ganar
sign-unwinnable = No se puede ganar
sign-unknown = No se sabe
sign-thinking = Pensando…
badge-not-counted = No cuenta
badge-replay = Repetida
badge-given-up = Abandonada
offer-play-hint = Jugar
offer-show-move = Ver la jugada
offer-show-plan = Todo el plan
offer-earlier = Anterior
offer-later = Siguiente paso
offer-show-me = Ver cómo ganar
offer-peek = Espiar
offer-pause = Pausa
offer-go-on = Seguir
offer-next-move = Siguiente
offer-stop = Detener
offer-rewind = Retroceder
offer-why = ¿Por qué?
offer-why-next = Siguiente
offer-undo = Deshacer
offer-restart = Reiniciar
offer-new = Nuevo reparto
offer-review = Analizar
offer-finish = Terminar
offer-back = Última partida
offer-afresh = Desde cero
offer-continue = Continuar
offer-give-up = Abandonar
offer-coach = Sigue guiando

## Where a card can go

needs-host =
    { $colour ->
        [red]
            { $number ->
                [11] { $card } necesita una { $rank } roja.
                [12] { $card } necesita una { $rank } roja.
               *[other] { $card } necesita un { $rank } rojo.
            }
       *[black]
            { $number ->
                [11] { $card } necesita una { $rank } negra.
                [12] { $card } necesita una { $rank } negra.
               *[other] { $card } necesita un { $rank } negro.
            }
    }
needs-empty-column = { $card } necesita una columna vacía.
needs-card = { $card } necesita ir sobre { $target }.
needs-either = { $card } necesita ir sobre { $first } o sobre { $second }.
needs-card-or-column = { $card } necesita ir sobre { $target } o a una columna vacía.
king-is-settled = { $card } ya tiene su propia columna.
can-go-home = { $card } puede ir a su base.
column-is-empty = Hay una columna vacía.
host-free = { $card } está libre en la columna { $column }.
host-buried =
    { $count ->
        [one] { $card } está debajo de una carta en la columna { $column }.
       *[other] { $card } está debajo de { $count } cartas en la columna { $column }.
    }
host-same-column = { $card } está en la misma columna.
hosts-face-down =
    { $count ->
        [one] La otra carta sigue boca abajo.
       *[other] Las dos cartas siguen boca abajo.
    }
host-home = { $card } está en su base.
host-face-down = { $card } sigue boca abajo.

## Refusals

refusal-face-down = { $card } no está boca arriba.
refusal-already-home = { $card } está en su base y no puede volver.
refusal-covered = { $card } tiene cartas encima.
refusal-same-column = { $card } ya está en esa columna.
refusal-not-a-king = En una columna vacía solo va un Rey.
refusal-no-empty-column = No hay ninguna columna vacía.
refusal-not-next = { $first } debe ir a su base antes que { $card }.
refusal-card-has-no-move = { $card } no tiene adónde ir.
refusal-several-moves = { $card } puede ir a más de un lugar.
refusal-choices = Elige una: { $moves }.
refusal-empty-column = La columna { $column } está vacía.
refusal-none-fits = Ninguna carta boca arriba de la columna { $column } va sobre { $target }.
refusal-no-king = En una columna vacía solo va un Rey, y en la columna { $column } no se ve ninguno.
refusal-several-fit = Más de una carta de la columna { $column } puede ir ahí.
refusal-unknown-card = Destapa la carta de la columna { $column }. ¿Cuál es?
not-turned-up = La carta nueva no puede ser { $card }.
turns-up-next = { $card } va a su base. Destapa la siguiente carta de la columna { $column }. ¿Cuál es?
turned-up-instead = Si no era { $card }, ¿qué carta había en la columna { $column }?
seen-in-column = Está boca arriba en la columna { $column }.
seen-at-home = Ya está en su base.
nothing-named = Aún no has indicado ninguna carta en esta partida.
correct-in-text = Para cambiar una carta que venía con la partida, corrígela en el texto de la partida y ábrelo de nuevo.
turns-up-under = Lleva también { $cards } a su base y destapa la carta de la columna { $column }. ¿Cuál es?
mend-which = Entonces una carta anterior debe de estar mal. ¿Qué carta acabas de destapar?
mend-in-column = Tengo { $card } en la columna { $column }. ¿Qué carta hay ahí en realidad?
mend-at-home = Tengo { $card } en una base. ¿Qué carta pusiste ahí en realidad?
mend-seen = { $card } no puede estar ahí.
mend-not-at-home = Con { $card } en vez de { $wrong }, queda un hueco en una base. Usa Deshacer hasta que { $wrong } vuelva a su columna, y corrige la carta ahí.
mend-unplayed = No se permite jugar { $step }, así que no se jugó.
real-moves = Mueve también tus cartas reales: { $steps }.
real-moves-back = Si moviste tus cartas reales, devuélvelas a su lugar: { $steps }.
real-home = { $cards } a las bases
real-face-down = { $card } boca abajo
real-as-shown = Coloca tus cartas reales tal como se ven aquí.
real-game-over = Se acabó la partida: no hay forma de avanzar.
coach-started = El entrenador te acompaña, así que una victoria contará como «con ayuda».
coach-stopped = El entrenador ya no te acompaña. Pide una pista para que vuelva.
coach-needs-real-table = El entrenador solo te acompaña en una mesa real. Aquí puedes pedir una pista.
table-untitled = Esta mesa se jugará como Yukon. Para jugarla como { $game }, añade «Rules: { $game }» encima.
not-named = No indicaste { $card }. Indicaste { $cards }.
corrected = { $card } ocupa el lugar de { $wrong }.
corrected-taking-back =
    { $count ->
        [one] Una jugada posterior ya no encaja y se deshace.
       *[other] { $count } jugadas posteriores ya no encajan y se deshacen.
    }
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
cannot-finish = Aún es pronto para que la partida se termine sola.
no-game = Aún no hay partida. Empieza una primero.
no-such-game = Esa partida no existe.
no-such-rules = No existe el juego «{ $text }». Elige uno de estos: { $names }.
not-in-kpat = KPat no tiene el juego { $game }. Guarda un registro de la partida en su lugar.
no-such-line = Ese intento no existe en esta partida.
nothing-to-give-up = Solo puedes abandonar una partida sin terminar.
no-earlier-game = No hay una partida anterior a la que volver.
no-such-move = La partida solo llega hasta la jugada { $count }.
one-source = Indica solo uno de estos: «deal», «text» o «data».
bad-request = Eso no es una solicitud: { $cause }.
unknown-field = Este comando no tiene el campo «{ $name }», así que se ignoró.
no-first-part = La carga del archivo se interrumpió. Empieza de nuevo.
bad-setting = «{ $name }» admite uno de estos valores: { $values }.
no-such-setting = No existe el ajuste «{ $name }». Los ajustes son: { $names }.
outdated = Las cartas se movieron antes de que la respuesta estuviera lista.

## Other windows and storage

stale = Otra ventana cambió esta partida, así que esa jugada no se hizo. Así está ahora.
caught-up = Otra ventana cambió esta partida. Así está ahora.
cannot-save = Aviso: no se puede guardar ({ $cause }). Puedes seguir jugando, pero las jugadas nuevas se perderán al salir. El archivo es { $place }
cannot-read = Aviso: no se puede leer { $place } ({ $cause }). Se deja como está, y puedes seguir jugando.
saving-again = Ya se puede guardar de nuevo, y no se perdió nada.
saving-aside = Tus jugadas se guardan en una copia aparte, porque el archivo de esta partida está ocupado o no se puede usar. No se pierde nada: luego se unirán los dos.
later-release = Aviso: un Yukon más reciente escribió { $place }. Se deja como está.
file-gone = Aviso: falta el archivo de tu última partida: { $place }
damaged = Aviso: se apartó un archivo dañado. Se conserva como { $place }
damaged-recovered =
    { $count ->
        [0] Aviso: una partida guardada estaba dañada y solo se recuperó su inicio. El archivo se conserva como { $place }
        [one] Aviso: una partida guardada estaba dañada y se recuperó una jugada. El archivo se conserva como { $place }
       *[other] Aviso: una partida guardada estaba dañada y se recuperaron { $count } jugadas. El archivo se conserva como { $place }
    }

## Faults in text

on-line = línea { $line }:
fault-too-large = Es demasiado grande: el límite es de 16 MB.
fault-too-many-moves = Hay demasiadas jugadas: el límite es de 100 000.
fault-not-text = Es un archivo binario, no una partida de Yukon. Si es texto, guárdalo como UTF-8.
fault-encoding = Esta línea no está en UTF-8. Guarda el archivo como UTF-8 y ábrelo de nuevo.
fault-unknown-line = No se entiende «{ $text }». Si es solo un comentario, empiézalo con #.
fault-may-name-game = «{ $text }» quizá sea el nombre de un juego. Escribe en su lugar «Rules: Yukon», «Rules: Russian» o «Rules: Alaska».
fault-may-name-order = «{ $text }» quizá indique un orden de las cartas. Escribe cada columna desde la carta del fondo y quita esas palabras.
fault-may-name-program = «{ $text }» quizá sea otro programa, que numera los repartos de otra forma. Quita esas palabras y escribe 172 para el reparto de KPat o pysol:172 para el de PySolFC.
fault-may-name-count = «{ $text }» quizá diga qué cartas están boca abajo. Márcalo en las columnas y quita esas palabras.
fault-counted-and-named = Este número quizá cuente cartas boca abajo, pero ya se nombran las 52 cartas.
fault-beside-table = «{ $text }» está a la derecha de la séptima columna. Pon las bases en una línea aparte, como «Foundations: 2C AH», u omítelas si están vacías.
read-as-table =
    { $count ->
        [0] Se leyó como { $game }, sin cartas boca abajo.
        [one] Se leyó como { $game }, con una carta boca abajo.
       *[other] Se leyó como { $game }, con { $count } cartas boca abajo.
    }
read-as-deal = Se leyó como { $game }, reparto { $deal }.
read-as-moves =
    { $count ->
        [one] Sigue una jugada.
       *[other] Siguen { $count } jugadas.
    }
fault-no-game = Aquí no hay ninguna partida. Indica un reparto, como «Deal: 172», o las siete columnas de una mesa.
fault-not-a-card = «{ $text }» no es una carta. Prueba con 8H, TS o 10♠.
fault-not-a-move = «{ $text }» no es una jugada. Prueba con 8H-9S, KD-E o 2C-F.
fault-not-a-deal = «{ $text }» no es un reparto. Prueba con 172, pysol:32001, russian:172, daily o daily:2026-12-25.
fault-not-a-range = «{ $text }» no es un intervalo. Pon primero el número menor: 1..1000 o pysol:32000..41999.
fault-no-such-deal = No existe el reparto «{ $text }». Estos números van del 1 al { $last }.
fault-doubled = { $card } aparece dos veces.
fault-doubled-on-line = { $card } aparece dos veces, en la línea { $line }.
fault-doubled-on-lines = { $card } aparece dos veces, en las líneas { $first } y { $second }.
fault-missing =
    { $count ->
        [one] Falta { $cards }.
       *[other] Faltan { $cards }.
    }
fault-unknown-count = Cartas escritas como <??>: { $unknown }. Cartas sin nombrar: { $absent }. Las dos cifras deben coincidir.
fault-extra-column = Esta es la octava columna, y una mesa tiene siete.
fault-few-columns = Una mesa tiene siete columnas, y esta tiene { $count }. Escribe - para una columna vacía.
fault-column-order = Aquí debería ir la columna { $column }.
fault-face-down-on-top = Hay una carta boca abajo sobre otra boca arriba. Escribe cada columna desde la carta del fondo.
fault-bracket = Falta un signo de apertura o de cierre. Una carta boca abajo se escribe así: <8H>.
fault-unclear-face-down = No está claro cuáles de estas cartas están boca abajo.
fault-unclear-order = La cantidad va después de las cartas, así que no está claro qué extremo de esta columna queda encima.
fault-unlike-a-deal = Las cartas no suman 52. La columna { $column } tiene { $down } boca abajo y { $up } boca arriba, y en un reparto nuevo tiene { $dealtdown } y { $dealtup }.
face-down-form = Si están boca abajo, empieza cada columna con una marca por carta o con su cantidad: <??> <??> KH JS, o (2) KH JS.
fault-unclear-row = Las líneas parecen cruzar las columnas, pero no está claro en qué columna va cada carta de esta línea. Pon - en cada hueco, o escribe una columna por línea.
fault-other-json = Parece un JSON de otro programa. Yukon no puede saber en qué sentido van sus columnas ni qué cartas están boca abajo.
board-form = Escribe una línea por cada una de las siete columnas, desde la carta del fondo. Una carta boca abajo se escribe <9H>, o <??> si no se conoce: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = La última <??> de esta columna está libre, así que está boca arriba. Indica qué carta es.
fault-second-foundation = { $card } sería la segunda base de su palo. Indica solo la carta de encima de cada palo.
fault-second-game = Aquí empieza una segunda partida. Un archivo solo puede contener una.
fault-unknown-format = Este Yukon no conoce el formato «{ $text }». Quizá uno más reciente sí.
fault-other-rules = Es una partida de «{ $text }», no de Yukon, Ruso ni Alaska.
fault-two-rules = Se indican dos juegos a la vez: { $first } y { $second }.
fault-illegal-move = La jugada { $number }, { $step }, no está permitida.
fault-json = Este archivo de Yukon está dañado o cortado en la línea { $line }, así que no se leyó nada.
fault-not-ours = Este archivo JSON no contiene partidas de Yukon. Si es una mesa de otro programa, Yukon no puede saber en qué sentido van sus columnas ni qué cartas están boca abajo.
fault-history-too-large = El historial es demasiado grande: el límite es de 1 GB, cerca de un millón de partidas.
fault-later-release = Este archivo es de un Yukon más reciente, y esta versión no puede leerlo.
no-move-recovered = No se pudo leer ninguna jugada del archivo dañado, así que no se abrió.
some-moves-recovered = Aviso: el archivo está dañado. Solo se leyeron las jugadas que cumplen las reglas.

## Other programs' files

place-line = El problema está en la línea { $line }.
place-byte = El problema está en el byte { $byte }.
import-too-large = El archivo es demasiado grande: supera los 16 MB, las 100 000 jugadas o lo que cabe en una partida.
import-other-game = Es una partida guardada de { $name }, no de Yukon, Ruso ni Alaska.
import-no-cards = La partida guardada no tiene cartas.
import-cut-short = El archivo está cortado.
import-damaged = El archivo está dañado: «{ $text }» no debería estar ahí.
import-bad-deck = Las cartas no forman una baraja completa.
import-impossible = Ninguna partida podría dejar las cartas así.
import-partial =
    { $count ->
        [one] Aviso: solo se pudo leer la primera jugada.
       *[other] Aviso: solo se pudieron leer las primeras { $count } jugadas.
    }
import-position-only = Aviso: la mesa se abrió sin sus jugadas.
import-not-the-deal = Aviso: estas no son las cartas del reparto { $deal }, así que la partida no tiene número.
import-ace-sent-home = { $card } fue a su base, como hace aquí todo As que queda libre.
import-ace-moved = Tras la jugada { $number }, se puso { $card } en una columna. Aquí los Ases se quedan en su base, así que esa jugada se omitió.
import-taken-back = La jugada { $number } saca { $card } de su base. Aquí eso no se permite, así que la partida empieza después de ella.
not-one-game = Este archivo contiene estadísticas o varias partidas, no una sola. Impórtalo en vez de abrirlo.
imported-history = Partidas añadidas: { $count } de { $total } en el archivo.
imported-merged = Partidas actualizadas: { $count }.
imported-known = Las demás ya estaban aquí.
imported-moved = La mesa muestra ahora dónde se quedó la otra copia.
imported-other-lines = Tus jugadas están en Intentos anteriores.
imported-unsaved = Partidas que no se pudieron guardar: { $count }.
import-cannot-save = No se puede guardar ({ $cause }). Corrígelo e importa el archivo de nuevo. La ubicación es { $place }
imported-damaged =
    { $count ->
        [one] Aviso: la partida { $id } del archivo está dañada y se leyó hasta donde se pudo.
       *[other] Aviso: hay { $count } partidas dañadas en el archivo; la primera es { $id }. Cada una se leyó hasta donde se pudo.
    }
imported-later = Aviso: partidas omitidas por ser de un Yukon más reciente: { $count }.
imported-totals = Se añadieron las estadísticas de { $program } para { $game }. Partidas: { $played }. Victorias: { $won }.
imported-broken = Aviso: el archivo está dañado o cortado en la línea { $line }. Solo se leyeron las partidas anteriores.
cannot-export = No se pueden leer tus partidas, así que no se hizo ninguna copia.
export-incomplete = Aviso: partidas que faltan en esta copia porque no se pudieron leer: { $count }.
import-not-found = No se encontraron estadísticas de { $program } en { $place }. Si tienes su archivo { $name }, pásaselo a yukon import.
import-several-installs = { $program } está instalado más de una vez. Una instalación puede ser copia de otra, así que solo cuenta la que tiene más partidas.
import-several-players =
    { $count ->
        [one] Se cuentan las partidas del único jugador del archivo.
       *[other] Se cuentan juntas las partidas de los { $count } jugadores del archivo.
    }
imported-nothing = Todas estas partidas ya están contadas.

## The solver

verdict-winnable = Sí, aún puedes ganar.
verdict-unwinnable = No, esta partida ya no se puede ganar.
verdict-never = No, esta partida era imposible de ganar, jugaras como jugaras.
verdict-unknown = No logré averiguar si esta partida se puede ganar.
amended = Mesa corregida. Sigue jugando.
amended-from-here = Mesa corregida. Sigue jugando, pero solo podrás deshacer hasta aquí.
not-a-real-table = Solo puedes corregir una mesa real, en la que no indicaste las cartas boca abajo.
needs-every-card = No puedo saberlo sin conocer las cartas boca abajo. Las pistas funcionan sin ellas.
kpat-needs-every-card = KPat necesita todas las cartas, y no se conocen las que están boca abajo.
never-winnable = Esta partida era imposible de ganar desde el inicio, así que no hay adónde retroceder.
rewind-not-needed = Aún puedes ganar desde aquí, así que no se deshizo nada.
would-peek = Para esto hay que espiar las cartas ocultas, así que una victoria contará como «con ayuda».
would-peek-again = Elige Analizar otra vez para seguir.
peeked = Para eso hubo que espiar las cartas ocultas, así que una victoria contará como «con ayuda».
rewound =
    { $count ->
        [one] Se deshizo { $step }, la jugada que te costó la partida. Desde aquí puedes ganar.
       *[other] Se deshicieron { $count } jugadas, hasta antes de { $step }, que te costó la partida. Desde aquí puedes ganar.
    }
solution =
    { $count ->
        [one] Así se gana en una jugada.
       *[other] Así se gana en { $count } jugadas.
    }
stopped = Hasta aquí. Te toca.
not-counted = La partida pasada conserva su resultado, y este intento no cuenta.
playing-on =
    { $number ->
        [0] Juegas desde el inicio.
       *[other] Sigues desde la jugada { $number }.
    }

## The coach

hint = Pista: { $step }.
hint-won = Ya ganaste.
hint-look-home = Una carta puede ir a su base sin riesgo.
hint-look =
    { $count ->
        [one] Mira la columna { $column }: con una jugada destapas una carta.
       *[other] Mira la columna { $column }: con { $count } jugadas destapas una carta.
    }
hint-step = Paso { $number } de { $count }: { $step }.
hint-chance = Probabilidad de ganar: { $chance }.
hint-chance-winnable = Probabilidad de ganar, si el reparto es ganable: { $chance }.
hint-avoids = Jugar { $step } te costó la partida, así que esta pista lo evita.
hint-beware = Cuidado: antes jugaste { $step } y te costó la partida.
hint-safe-home = Esa carta ya no le hace falta a ninguna otra.
hint-turns-up = Así destapas una carta en la columna { $column }.
hint-prepares =
    { $count ->
        [one] En una jugada destapas una carta en la columna { $column }.
       *[other] En { $count } jugadas destapas una carta en la columna { $column }.
    }
hint-wins =
    { $count ->
        [one] Así ganas la partida.
       *[other] Si empiezas así, ganas en { $count } jugadas.
    }
hint-no-way-forward = No hay forma de avanzar: no puedes destapar otra carta ni ganar. Esto solo agota las jugadas.
hint-no-way-found = No veo forma de avanzar, aunque quizá la haya.
effect-frees-host = Así { $target } queda libre para { $card }.
effect-frees-for-home = Así { $card } queda libre para ir a su base.
effect-empties = Así la columna { $column } queda vacía para { $card }.
effect-builds = Así { $card } puede ir después a su base.
effect-separates = Así quitas { $target } de encima de { $card }, que necesita esa carta.
effect-rearranges = Así preparas una jugada posterior.

## The daily and its calendar

daily-done = Completaste la partida diaria del { $date }.
daily-won-before = Ya habías ganado esta partida diaria.
daily-won-late = Una victoria con retraso cuenta en el calendario, pero no en tu racha.
daily-streak =
    { $count ->
        [one] Racha de diarias: 1 día.
       *[other] Racha de diarias: { $count } días.
    }
daily-next = La próxima diaria llega a medianoche, en { $wait }.
daily-next-utc = La próxima diaria llega a medianoche UTC, en { $wait }.
daily-is-ready = La partida de hoy ya está lista.
daily-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-play = Jugar
daily-see = Ver la partida
daily-try = intento { $number }
daily-share-title = Solitario { $game }, partida diaria del { $date }
daily-share-streak =
    { $count ->
        [one] 1 día de racha
       *[other] { $count } días seguidos
    }
daily-share-command = Juégala: yukon play { $deal }
daily-no-help = Sin ayuda
daily-no-help-or-undo = Sin ayuda y sin deshacer
daily-help = Con ayuda: { $kinds }
daily-help-hint = pistas
daily-help-verdict = espiar las cartas ocultas
daily-help-solution = ver cómo ganar
daily-help-file = jugadas de un archivo
daily-help-other = otros consejos
daily-other-deal = Estas no son las cartas de la partida diaria del { $date }, así que es una partida normal.
fault-not-a-day = «{ $text }» no es un mes ni un día. Prueba con 2026-12, 2026-12-25 o russian:2026-12.
badge-past-day = Día pasado
badge-future-day = Día futuro
daily-to-come = La partida diaria del { $date } aún no ha llegado. Una victoria contará a partir de ese día.
calendar-title = Diarias de { $game }
calendar-streak = Racha
calendar-best-streak = Mejor racha
calendar-all-won = Diarias ganadas
calendar-trophies = Trofeos
calendar-trophy = Un trofeo: ganaste todas las diarias de este mes.
calendar-won = Ganada
calendar-won-late = Ganada con retraso
calendar-unfinished = Sin terminar
calendar-missed = No jugada
calendar-open = Por jugar
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
key-calendar = Calendario
key-copy-result = Copiar resultado
key-copied = Copiado
screen-calendar-key = Presiona # para ver el calendario y compartir tu resultado.
screen-result-copied = Copiado, si esta terminal lo permite.
screen-result-prints = «yukon calendar FECHA» también lo muestra.
plain-calendar-missed = No jugadas: { $days }.
plain-calendar-run = del { $first } al { $last }
plain-calendar-commands = Para jugar una, escribe daily y su fecha: daily { $date }. Escribe share y una fecha para ver su resultado, o calendar y un mes.
plain-daily-won = Escribe share para compartir el resultado, o calendar.
plain-nothing-to-share = Aún no has ganado la partida diaria del { $date }, así que no hay resultado que compartir.
page-calendar = Partidas diarias
page-share-result = Compartir resultado
page-result = Tu resultado

## The review

review-title = Análisis
review-won =
    { $count ->
        [one] Ganaste en una jugada.
       *[other] Ganaste en { $count } jugadas.
    }
review-winnable = Aún puedes ganar.
review-undecided = No sé si esta partida se puede ganar.
review-unknown-cards = Solo puedo juzgar por las cartas boca arriba.
review-no-risk = Ninguna de tus jugadas fue arriesgada.
review-best-card = Tu carta de la suerte fue { $card }: la destapaste en la jugada { $number }.
review-lost-try = En un intento anterior, la jugada { $number }, { $step }, te costó la partida.
review-risky = La jugada { $number }, { $step }, fue arriesgada.
review-very-risky = La jugada { $number }, { $step }, fue muy arriesgada.
review-took-place = Ocupó un lugar que { $card } podía necesitar.
review-better = Era más seguro jugar { $step }.
review-better-digs =
    { $count ->
        [one] Era mejor jugar { $step }: destapa una carta en la columna { $column }.
       *[other] Era mejor jugar { $step }: es la primera de { $count } jugadas que destapan una carta en la columna { $column }.
    }
review-better-loses = Parecía más seguro jugar { $step }, pero con esas cartas ocultas habrías perdido. Tuviste suerte.
review-plan = Así todavía puedes ganar: { $steps }.
review-slip = La jugada { $number }, { $step }, fue casi la mejor.
review-next = Jugada { $number }: { $step }.
review-end = Así quedó la mesa al final.
review-lost-already = La partida ya estaba perdida.
review-cost =
    { $count ->
        [one] Costó un punto.
       *[other] Costó { $count } puntos.
    }
review-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
review-accuracy = La precisión empieza en 100. Cada jugada que eliges tú al primer intento resta puntos por su riesgo, según las cartas boca arriba. Las pistas, los segundos intentos y la suerte no cuentan.
review-moments = Momentos clave
review-no-moments = Ninguna jugada cambió mucho las cosas.
review-undone = Intentos anteriores
review-is-try = Intento anterior
review-standing = Volver a la partida actual
review-moves = Jugadas de la partida
undone-lost = En un intento anterior, la jugada { $number }, { $step }, te costó la partida.
undone-too-late = Probaste { $step } en la jugada { $number }, con la partida ya perdida.
undone-winnable = Probaste { $step } en la jugada { $number }. Con eso aún se podía ganar.
undone-unknown = Probaste { $step } en la jugada { $number }.
offer-try-better = Reintentar
offer-watch = Mostrar
offer-next-moment = Sig. momento
offer-back-to-moment = Listo
offer-turn-over = Boca arriba
offer-turn-back = Boca abajo
offer-play-on = Seguir jugando
offer-play-myself = Déjame jugar
offer-review-last = Analizarla
offer-see-try = Ver el intento

## The lesson of a lost game

lesson-lost-by = La jugada { $number }, { $step }, te costó la partida.
lesson-needed = Tu { $card } necesitaba ir sobre { $target }.
lesson-needed-hidden = { $card }, boca abajo, necesitaba ir sobre { $target }.
lesson-needed-better = Convenía reservar { $target } para tu { $card }.
lesson-in-play = Tu { $card } aún tenía que ir sobre { $target }.
lesson-in-play-hidden = { $card }, boca abajo, aún tenía que ir sobre { $target }.
lesson-in-play-better = Convenía dejar { $target } en juego para poner encima tu { $card }.
lesson-column = Tu { $card } necesitaba esa columna vacía.
lesson-column-hidden = { $card }, boca abajo, necesitaba esa columna vacía.
lesson-column-better = Convenía reservar esa columna vacía para tu { $card }.
lesson-elsewhere = Tu { $card } debía ir sobre { $target }.
lesson-foundation = Tu { $card } debía ir a su base.
lesson-own-column = Tu { $card } debía ir a una columna vacía.
lesson-covered = Cubrió { $card }, que convenía llevar a su base.
lesson-free = Cubrió { $card } demasiado pronto: antes había que jugar { $step }.
lesson-too-soon = Fue demasiado pronto: antes había que jugar { $step }.
lesson-plan-first = Antes hacían falta otras jugadas, hasta llegar a { $step }.
lesson-was-hidden = { $card } seguía boca abajo.
lesson-never = Este reparto era imposible de ganar.
lesson-never-one = Juegues lo que juegues, { $card } nunca tendrá salida.
lesson-never-some = Tarde o temprano, una de estas cartas queda atrapada: { $cards }.

## What the face-up cards showed, or bad luck

seen-it = Se veía venir.
seen-all = Se conocían todas las cartas.
seen-only-place = { $card } no podía ir sobre ninguna otra carta.
seen-other-gone = { $card } solo tenía un lugar más: { $other }, ya en su base.
seen-other-hidden = { $card } solo tenía un lugar más: { $other }, aún boca abajo.
seen-other-buried = { $card } solo tenía un lugar más: { $other }, con cartas encima.
seen-deeper =
    { $count ->
        [one] { $card } tenía debajo una carta boca abajo, y { $other }, ninguna.
       *[other] { $card } tenía debajo { $count } cartas boca abajo, más que { $other }.
    }
seen-planned = En cambio, mover { $card } llevaba a una carta boca abajo de la columna { $column }.
seen-hidden-king = { $card } aún no había salido y podía necesitar una columna.
seen-other-king = { $card } estaba a la vista, sin columna propia.
seen-ready = { $card } ya podía ir a su base.
seen-same-column = Dejó { $card } en la misma columna que { $target }, la carta que necesita.
seen-aimless = Esa jugada no ayudaba a destapar ninguna carta, así que podía esperar.
seen-dig =
    { $count ->
        [one] Con una jugada habrías destapado una carta en la columna { $column }.
       *[other] Con { $count } jugadas habrías destapado una carta en la columna { $column }.
    }
luck-deal = Fue mala suerte, no culpa tuya.
luck-hint = Fue mala suerte: seguiste una pista, y las pistas no ven las cartas boca abajo.
luck-same = Fue mala suerte: según las cartas boca arriba, tu jugada era la mejor.
luck-best-loses = Fue mala suerte: con las cartas a la vista, el entrenador también habría perdido aquí.
luck-no-warning = Fue mala suerte: las cartas boca arriba no daban un aviso claro.

## Watching a plan, and trying a move

plan-step = Paso { $number } de { $count }: { $step }.
plan-keeps-win = Ya pasó el peligro, y aún se puede ganar.
plan-safer = Ese era el camino más seguro.
plan-loses = Parecía más seguro, pero desde aquí la partida está perdida.
try-begin = Busca una jugada mejor que { $step }.
try-as-played = { $step } es la jugada que hiciste. Prueba otra.
try-loses = Con { $step } también pierdes. Prueba otra jugada.
try-unlucky = { $step } parece buena jugada, pero con estas cartas ocultas pierdes. Prueba otra.
try-risky = Jugar { $step } también es arriesgado. Prueba otra jugada.
try-undecided = No sé si con { $step } aún se puede ganar. Prueba otra jugada.
try-go-on = { $step }: por ahora, bien. ¿Qué sigue?
try-go-on-danger = Bien: con { $step } aún se puede ganar, aunque el peligro no ha pasado. ¿Qué sigue?
try-keeps-win = ¡Sí! Tras { $step } aún se puede ganar.
try-safer = ¡Sí! Jugar { $step } es más seguro.

## The proof that a game is lost

why-winnable = No está perdida: aún se puede ganar.
why-won = No está perdida: está ganada.
why-stuck = { $card } ya no tiene salida.
why-stuck-too = { $card } tampoco tiene salida.
why-needs-one = Para ganar, tarde o temprano hay que jugar { $step }.
why-needs-any = Para ganar, tarde o temprano hace falta una de estas jugadas: { $steps }.
why-after = Si juegas { $step }, { $card } se queda sin salida.
why-after-two = Si juegas { $step } y luego { $then }, { $card } se queda sin salida.
why-place-gone = No puede ir sobre { $target }, que está en su base.
why-place-on-top = No puede ir sobre { $target }, que está encima y no tiene salida.
why-place-under-it = No puede ir sobre { $target }, que está debajo.
why-place-under = No puede ir sobre { $target }, que está sin salida debajo de { $under }.
why-no-column = No se le puede vaciar ninguna columna.
why-covered = No puede ir a su base: tiene encima { $under }, que no tiene salida.
why-follows-under-it = Antes debe ir a la base { $card }, que está debajo de esta carta.
why-follows = Antes debe ir a la base { $card }, que está sin salida debajo de { $under }.
why-all-wait = Así que cada carta espera a otra, y ninguna puede moverse primero.
why-more-stuck = Hay más cartas sin salida por lo mismo, y ninguna puede moverse primero.
why-hidden-card = { $card } (boca abajo en la columna { $column })
no-such-part = Ese paso no existe.

## The review in the terminal and the page

plain-review-commands = Escribe at { $number } para leer la mesa tras esa jugada, o from { $number } para seguir jugando desde ahí. moments enumera los momentos clave, y accuracy dice dónde se fueron los puntos.
plain-trying = Escribe una jugada, o board para leer esta mesa. done termina el intento.
plain-has-undone = Escribe undone para ver tus intentos anteriores.
key-other-move = Otra jugada
key-try = Probar { $step }
page-moments = Momentos

## Puzzles

title-puzzle = Acertijo { $number }
title-own-puzzle = De una partida tuya
puzzle-goal =
    { $count ->
        [one] Destapa una carta en una jugada.
       *[other] Destapa una carta en { $count } jugadas.
    }
puzzle-right =
    { $count ->
        [one] Bien. Falta una jugada.
       *[other] Bien. Faltan { $count } jugadas.
    }
puzzle-wrong =
    { $count ->
        [one] Se puede jugar { $step }, pero no destapa ninguna carta.
       *[other] Tras { $step }, ya no se puede lograr en { $count } jugadas.
    }
puzzle-no-verdict = En un acertijo no hace falta ganar la partida.
puzzle-taken-back = Inténtalo de nuevo desde aquí.
puzzle-nudge-column = Mira la columna { $column }. Jugadas que faltan: { $count }.
puzzle-nudge-card = Mueve { $card }.
puzzle-nudge-move = Juega { $step }.
puzzle-solution = La solución: { $steps }.
puzzle-solved = ¡Resuelto!
puzzle-solved-helped = Resuelto, con un empujoncito.
puzzle-solved-second = Resuelto, al segundo intento.
puzzle-solved-late = Por fin resuelto.
puzzle-shown = Esa es la solución.
puzzle-earned =
    { $count ->
        [one] Tu puntuación sube un punto.
       *[other] Tu puntuación sube { $count } puntos.
    }
puzzle-cost =
    { $count ->
        [one] Tu puntuación baja un punto.
       *[other] Tu puntuación baja { $count } puntos.
    }
puzzle-miss-cost =
    { $count ->
        [one] El error costó un punto.
       *[other] El error costó { $count } puntos.
    }
puzzle-own = Aquí te equivocaste. Busca una jugada mejor.
puzzle-own-again = En tu partida también jugaste { $step }. Hay una jugada mejor.
puzzle-costs =
    { $count ->
        [one] Jugar { $step } cuesta cerca de una victoria cada 100 partidas.
       *[other] Jugar { $step } cuesta unas { $count } victorias cada 100 partidas.
    }
puzzle-idle = Eso no hace daño, pero aún falta la decisión importante.
puzzle-own-then = En tu partida jugaste { $played }. El entrenador juega { $better }.
puzzle-own-returns = Volverás a ver este acertijo.
offer-try-again = Reintentar
offer-nudge = Empujoncito
offer-solution = Solución
offer-next-puzzle = Otro acertijo
offer-own-mistake = Mis errores
offer-puzzle-progress = Progreso
offer-leave-puzzle = Mi partida
puzzle-has-no-number = Un acertijo de una partida tuya no tiene número, así que solo puedes jugarlo.
no-puzzle = No hay ningún acertijo en la mesa.
no-such-puzzle = «{ $text }» no es un acertijo. Se numeran desde el 1, como en puzzle:17.
no-mistake-due = Ahora no tienes errores por practicar. Analiza una partida para encontrar alguno.
imported-puzzles = Lecciones, resultados de acertijos y errores añadidos: { $count }.
imported-no-puzzles = Aviso: se omitieron algunos resultados de acertijos, dañados o de un Yukon más reciente.
puzzles-title = Acertijos
puzzles-intro = Destapa una carta con el menor número posible de jugadas. Aquí también están los errores de tus partidas. Tu partida te espera.
puzzles-lately =
    { $count ->
        [one] Tu primer acertijo cambió tu puntuación en { $change }.
       *[other] Tus últimos { $count } acertijos cambiaron tu puntuación en { $change }.
    } { $length ->
        [one] Vas por los acertijos de una jugada.
       *[other] Vas por los acertijos de { $length } jugadas.
    }
puzzles-rating = Puntuación
puzzles-best-rating = Mejor puntuación
puzzles-solved = Resueltos sin ayuda
puzzles-solved-lately = De los últimos diez
puzzles-mistakes-due = Por practicar
puzzles-mistakes-mended = Corregidos

## Pause

paused = La partida está en pausa.
key-pause = Pausa
page-pause = Pausa

## Someone to beat

par-pending = El entrenador está jugando las mismas cartas, sin espiar…
par-only-you-won = Superaste al entrenador, que no pudo ganar con estas cartas sin espiar.
par-beaten =
    { $count ->
        [one] Superaste al entrenador: 1 jugada propia frente a { $par }.
       *[other] Superaste al entrenador: { $count } jugadas propias frente a { $par }.
    }
par-matched = Empataste con el entrenador en jugadas propias: { $par }.
par-both-won = Sin contar las jugadas automáticas, necesitaste { $count }, y el entrenador, { $par }. Él nunca espía.
par-coach-won =
    { $par ->
        [one] El entrenador ganó con estas cartas sin espiar, en una jugada propia.
       *[other] El entrenador ganó con estas cartas sin espiar, en { $par } jugadas propias.
    }
par-coach-lost = El entrenador no pudo ganar con estas cartas sin espiar.
par-both-lost = El entrenador tampoco pudo ganar con estas cartas.
offer-challenge = Desafiar
offer-compare = Comparar
challenge-heading = Solitario Yukon, { $title }.
challenge-friend = Tu rival
challenge-you = Tú
challenge-won =
    { $count ->
        [one] { $name } ganó con estas cartas en una jugada propia y { $time }.
       *[other] { $name } ganó con estas cartas en { $count } jugadas propias y { $time }.
    }
challenge-lost =
    { $count ->
        [0] { $name } destapó todas las cartas, pero no ganó.
        [one] { $name } perdió con estas cartas y dejó una boca abajo.
       *[other] { $name } perdió con estas cartas y dejó { $count } boca abajo.
    }
challenge-helped = Fue con ayuda.
challenge-replay = No fue al primer intento.
challenge-dare = ¿Puedes hacerlo mejor?
challenge-badge = Jugadas propias a superar: { $count }
challenge-badge-lost = Marca a superar: { $count } boca abajo
challenge-waits = Verás las dos partidas juntas cuando termine la tuya.
challenge-you-win = Ganas el desafío.
challenge-friend-wins = { $name } gana el desafío.
challenge-draw = El desafío termina en empate.
challenge-you-chose = Tú elegiste mejor.
challenge-friend-chose = { $name } eligió mejor.
challenge-chose-alike = Elegiste casi igual de bien que tu rival.
challenge-you-luckier = Tú tuviste más suerte.
challenge-friend-luckier = { $name } tuvo más suerte.
challenge-luck-alike = La suerte fue casi la misma.
challenge-parted = Las partidas se separaron en la jugada { $number }. Tú jugaste { $ours }. { $name } jugó { $theirs }.
challenge-same-moves = Las jugadas fueron las mismas.
challenge-one-stopped = Las jugadas fueron las mismas hasta que alguien dejó de jugar.
challenge-row-result = Resultado
challenge-row-moves = Jugadas propias
challenge-row-time = Tiempo
challenge-row-accuracy = Precisión
challenge-row-help = Ayuda
challenge-result-won = Victoria
# Checked.
challenge-result-lost = Derrota: { $count } boca abajo, { $home } en las bases
challenge-aid-help = Sí
challenge-aid-replay = Un intento anterior
challenge-aid-undo = Solo deshacer
challenge-aid-none = Ninguna
challenge-name = Tu nombre, si quieres
challenge-note = Tu rival recibe las mismas cartas y tu resultado, pero no tus jugadas. Las jugadas propias no incluyen las cartas que van solas a su base ni las de Terminar.
challenge-title = Desafío
challenge-send-back = Enviar tu resultado
not-finished = Esta partida aún no ha terminado. Gánala o abandónala primero.
cannot-challenge = No se puede enviar como desafío una lección, un acertijo ni una mesa con cartas desconocidas.
not-challenged = Nadie te ha desafiado a esta partida.
own-challenge = Este desafío es tuyo. Envíale el enlace a alguien.
cannot-hand-over = Las lecciones y los acertijos no se pueden continuar en otro dispositivo.
too-long-for-a-link = Esta partida es demasiado larga para un enlace. Guárdala como archivo.
bad-link = Este enlace está cortado o dañado, así que no se abrió nada. Pídelo de nuevo y cópialo entero.
later-link = Este enlace es de una versión más reciente de Yukon. Actualiza y ábrelo de nuevo.
key-copy-challenge = Copiar desafío
screen-challenge-prints = Pega en la mesa el desafío de alguien para jugarlo. «yukon challenge» muestra el tuyo.
page-challenge = Desafiar a alguien
page-challenge-link = Enlace para enviar
page-challenge-chart = Cartas aún boca abajo, jugada a jugada
page-newcomer = ¿Primera vez en Yukon? Esta partida te espera.
page-hand-over = Continuar en otro dispositivo
page-hand-over-note = Apunta aquí con la cámara de tu otro dispositivo, o abre el enlace en él. Es la misma partida en los dos y cuenta una sola vez. Tráela de vuelta del mismo modo.
page-hand-over-link = Enlace para tus dispositivos
page-hand-over-code = Código QR del enlace

## The rules

rules-title = Las reglas
rules-goal = Lleva las 52 cartas a las bases: cada palo a la suya, del As al Rey. Solo una carta libre, sin nada encima, puede ir a su base, y ya no vuelve.
rules-building = Una carta va sobre otra libre del número siguiente y del otro color: un 8 rojo sobre un 9 negro.
rules-building-russian = Una carta solo va sobre la inmediatamente mayor de su palo, si está libre: 8♥ sobre 9♥.
rules-building-alaska = Una carta va sobre la inmediatamente mayor o menor de su palo, si está libre: 8♥ sobre 9♥ o sobre 7♥. Un Rey puede ir sobre su Reina, y un 2 sobre su As, pero nunca un Rey sobre un As ni un As sobre un Rey.
rules-any-card = Cualquier carta boca arriba se puede mover, por enterrada que esté. Las de encima van con ella, estén en orden o no.
rules-turning = Una carta boca abajo se destapa cuando queda libre. Un As libre va a su base de inmediato.
rules-turning-alaska = Una carta boca abajo se destapa cuando queda libre. Un As espera a que lo lleves a su base, porque su 2 puede necesitarlo antes.
rules-kings = En una columna vacía solo va un Rey, con las cartas que tenga encima. No hay mazo para robar.
in-short-yukon = Ordena de mayor a menor, alternando colores.
in-short-russian = Ordena de mayor a menor, con el mismo palo.
in-short-alaska = Sube o baja en el mismo palo. Tú llevas los Ases a la base.

## The course

course-title = Lecciones
course-intro = Lecciones breves con las cartas en la mesa. Tu partida te espera, y nada de esto cuenta en tus estadísticas.
course-complete = Ya hiciste todas las lecciones. Repite la que quieras.
course-done = Hecha
title-lesson = { $title } ({ $number } de { $count })
no-such-lesson = No existe la lección «{ $text }». Indica su número o una de estas: { $names }.
learn-title-building = Mover cartas
learn-title-kings = Reyes y bases
learn-title-backwards = Piensa hacia atrás
learn-title-purpose = Mueve con un propósito
learn-title-plan = Mira más lejos
learn-title-deepest = Ataca la pila más alta
learn-title-rival = ¿Cuál lo necesita más?
learn-title-home = A las bases, sin prisa
learn-title-column = La columna puede esperar
learn-building = Una carta va sobre otra del número siguiente y del otro color, y las de encima van con ella.
learn-building-russian = Una carta solo va sobre la inmediatamente mayor de su palo, y las de encima van con ella.
learn-building-alaska = Una carta va sobre la inmediatamente mayor o menor de su palo, y las de encima van con ella.
learn-building-1 = Una carta va sobre otra del número siguiente y del otro color. Pon { $card } sobre { $target }.
learn-building-1-russian = En el Ruso, una carta solo va sobre la inmediatamente mayor de su palo. Pon { $card } sobre { $target }.
learn-building-1-alaska = En el Alaska, una carta va sobre la inmediatamente mayor o menor de su palo. Pon { $card } sobre { $target }.
learn-building-2 = Tu objetivo es destapar las cartas boca abajo. Busca la jugada: número siguiente, otro color.
learn-building-2-russian = Tu objetivo es destapar las cartas boca abajo. Busca la jugada: número siguiente, mismo palo.
learn-building-2-alaska = Tu objetivo es destapar las cartas boca abajo. Busca la jugada: esta vez, sobre una carta menor.
learn-building-3 = Toda carta boca arriba se puede mover, aunque esté enterrada. Las de encima van con ella. Mueve { $card }.
learn-kings = En una columna vacía solo va un Rey. Ganas al llevar cada palo a su base, del As al Rey.
learn-kings-1 = En una columna vacía solo va un Rey. Pon { $card } ahí.
learn-kings-2 = Ganas al llevar cada palo a su base, del As al Rey. Es el turno de { $card }: lleva esa carta a su base.
learn-kings-2-alaska = Ganas al llevar cada palo a su base, del As al Rey. Aquí hasta los Ases te esperan. Lleva { $card } a su base.
learn-kings-3 = Aquí destapas una carta con dos jugadas. Cuando no veas cómo, pide una pista.
learn-backwards = Elige una carta que esté sobre otra boca abajo. ¿Adónde podría ir, y qué hay que mover antes?
learn-purpose = Si una jugada no ayuda a destapar una carta, que espere. Otra carta puede necesitar más ese lugar.
learn-plan = La carta boca abajo más cercana no siempre es la mejor. Busca un camino más largo que te deje más opciones.
learn-plan-russian = Fíjate en las cartas que arrastras. Si una acaba en la misma columna que la que necesita, quizá nunca la alcance.
learn-plan-alaska = El camino más corto muchas veces no es el bueno. Una carta tiene dos lugares en su palo, y puede perder ambos.
learn-deepest = Si puedes elegir, ataca la columna con más cartas boca abajo.
learn-rival = Dos cartas del mismo valor y color quieren los mismos lugares, aunque estén boca abajo. Antes de ocupar uno, piensa cuál lo necesita más.
learn-home = Una carta en su base ya no sirve de apoyo a otra. Déjala en juego mientras una menor pueda necesitarla.
learn-home-alaska = Una carta en su base ya no sirve de apoyo a otra. Déjala en juego mientras la siguiente de su palo pueda necesitarla.
learn-column = Lleva un Rey a una columna vacía solo si tienes un plan. Otro Rey puede necesitarla más.
learn-choose = Busca la mejor jugada.
learn-turned = ¡Sí! Destapaste una carta.
learn-right = ¡Sí!
learn-whole-plan = Todo el plan: { $steps }.
learn-avoided =
    { $count ->
        [one] En cambio, jugar { $step } habría costado cerca de una victoria cada 100 partidas.
       *[other] En cambio, jugar { $step } habría costado unas { $count } victorias cada 100 partidas.
    }
learn-ready = Con esto ya puedes jugar. Las demás lecciones enseñan a ganar más a menudo.
learn-guard = Esa fue la última lección. ¿Quieres que te avise antes de un error grave?
learn-guard-on = Esa fue la última lección. Te avisaré antes de un error grave.
offer-next = Siguiente
offer-next-lesson = Otra lección
offer-skip-lesson = Saltar lección
offer-play-a-game = Jugar
offer-course = Lecciones
offer-second-thought = Sí, avísame

## A second thought

# Checked.
second-thought-means = Solo miro las cartas boca arriba. Una victoria cuenta como «con ayuda» solo si te avisé.
second-thought = ¿Seguro que quieres jugar { $step }?
ahead-loses = Así pierdes la partida.
ahead-last-place = Así { $card } pierde su último lugar libre.
ahead-other-king = { $card } puede necesitar esa columna.
ahead-same-column = Así { $card } queda en la misma columna que { $target }, la carta que necesita.
ahead-dig = Mira antes la columna { $column }.
ahead-aimless = No ayuda a destapar ninguna carta.
offer-play-anyway = Jugarla igual

## Skill, and what to work on

skill = De cada 100 repartos al azar, ganarías cerca de { $count }. El entrenador gana { $coach }.
skill-margin =
    { $count ->
        [one] Lo más probable es que sea entre { $low } y { $high }, según tus decisiones en tu última partida.
       *[other] Lo más probable es que sea entre { $low } y { $high }, según tus decisiones en tus últimas { $count } partidas.
    }
skill-rising =
    { $count ->
        [one] Estás mejorando: de { $before } a { $now } en tu última partida.
       *[other] Estás mejorando: de { $before } a { $now } en tus últimas { $count } partidas.
    }
skill-falling =
    { $count ->
        [one] Tu nivel bajó de { $before } a { $now } en tu última partida.
       *[other] Tu nivel bajó de { $before } a { $now } en tus últimas { $count } partidas.
    }
skill-steady =
    { $count ->
        [one] No hay un cambio claro en tu última partida.
       *[other] No hay un cambio claro en tus últimas { $count } partidas.
    }
skill-to-come =
    { $count ->
        [one] Con una partida más, verás aquí tu nivel, sin contar la suerte.
       *[other] Con { $count } partidas más, verás aquí tu nivel, sin contar la suerte.
    }
focus-purpose = A menudo haces jugadas que podían esperar.
focus-plan = A menudo mueves sin un plan cuando no hay ninguna carta que destapar de inmediato.
focus-deepest = A menudo atacas una pila baja cuando podrías atacar una más alta.
focus-rival = A menudo le quitas el último 9 negro, o un lugar así, a una carta que lo necesita más.
focus-home = A menudo llevas una carta a su base cuando otra aún la necesita.
focus-column = A menudo ocupas una columna vacía demasiado pronto.
focus-cost =
    { $count ->
        [0] Por ahora, eso te costó menos de una victoria
        [one] Eso te costó cerca de una victoria
       *[other] Eso te costó unas { $count } victorias
    } { $games ->
        [one] en tu última partida.
       *[other] en tus últimas { $games } partidas.
    }
focus-luck =
    { $count ->
        [0] La mala suerte no te costó ninguna.
        [one] La mala suerte te costó una.
       *[other] La mala suerte te costó { $count }.
    }
focus-better = Practicar «{ $title }» está dando resultado. Errores cada diez partidas: { $before } antes y { $now } desde entonces.
focus-no-better = Aún no se nota tu práctica de «{ $title }». Errores cada diez partidas: { $before } antes y { $now } desde entonces.
offer-drill = Practicar esto
stats-drill = Para practicarlo: yukon play drill:{ $name }
plain-drill = Para practicarlo, escribe drill { $name }.
plain-course = Escribe learn para seguir, o learn y un número para ir a esa lección.

## Settings

settings-title = Ajustes
setting-auto_home = Llevar a las bases las cartas seguras
setting-winnable_only = Solo repartos ganables
setting-fair = Solo repartos justos
# Checked.
fair-means = Un reparto justo se gana jugando bien, sin ver las cartas ocultas. Siguiendo las pistas se gana siempre; con otras buenas jugadas, casi siempre.
setting-difficulty = Dificultad
setting-rules = Juego
setting-live_verdict = Ver si aún puedo ganar (cuenta como ayuda)
setting-second_thought = Avisarme antes de un error grave
setting-language = Idioma
setting-english_letters = A, J, Q y K en las cartas
setting-theme = Tema
setting-four_colour = Baraja de cuatro colores
setting-animations = Animaciones
setting-ascii = Solo caracteres simples (ASCII)
setting-large_marks = Texto y cartas más grandes
setting-left_handed = Diseño para la mano izquierda
setting-mark_movable = Marcar las cartas que se pueden mover
setting-sounds = Sonidos
setting-haptics = Vibración
setting-hide_clock = Ocultar el reloj
setting-back = Reverso de las cartas
setting-felt = Tapete
value-on = Sí
value-off = No
value-any = Cualquiera
value-yukon = Yukon
value-russian = Ruso
value-alaska = Alaska
value-easy = Fácil
value-medium = Media
value-hard = Difícil
value-auto = Automático
value-dark = Oscuro
value-light = Claro
value-mountains = Montañas
value-aurora = Aurora
value-lattice = Celosía
value-plain = Liso
value-green = Verde
value-blue = Azul
value-wine = Vino
value-slate = Pizarra

## Statistics

stats-title = Estadísticas
stats-played = Partidas
stats-won = Ganadas
stats-won-without-help = Ganadas sin ayuda
stats-won-with-help = Ganadas con ayuda
stats-lost = Perdidas
stats-streak = Racha actual
stats-best-streak = Mejor racha
stats-best-time = Mejor tiempo
stats-fewest-moves = Mínimo de jugadas
stats-win-rate = Porcentaje de victorias
stats-unfinished = Sin terminar
stats-best-time-without-help = Mejor tiempo sin ayuda
stats-fewest-moves-without-help = Mínimo de jugadas sin ayuda
stats-played-elsewhere = Partidas en otros programas
stats-won-without-undo = Ganadas sin deshacer
stats-accuracy = Precisión
stats-won-easy = Repartos fáciles ganados
stats-won-medium = Repartos medios ganados
stats-won-hard = Repartos difíciles ganados
won-of-played = { $won } de { $played }
accuracy = Precisión: { $accuracy }
stats-tally = Ganadas: { $won } de { $played }. Racha: { $streak }.
stats-new-best-time = Es tu mejor tiempo.
percent = { $share }%
stats-played-in-kpat = Partidas en KPat
stats-headline =
    { $played ->
        [one] Has ganado { $won } de 1 partida.
       *[other] Has ganado { $won } de { $played } partidas.
    }
stats-trend = Ganaste { $won } de las últimas { $games }, y { $before } de las { $games } anteriores.
stats-empty = Aún no hay partidas terminadas.
stats-other-games = También has jugado: { $games }. Para ver sus estadísticas: yukon stats --rules { $example }
stats-period =
    { $count ->
        [one] Partidas por día
       *[other] Partidas cada { $count } días
    }
history-title = Partidas pasadas
result-won = Ganada
result-lost = Perdida
result-unfinished = Sin terminar
stats-in-period = Desde el { $date }: ganaste { $won } de { $played }, { $helped } con ayuda.

## The command line

cannot-open = No se puede leer { $place }: { $cause }.
change-not-saved = No se pudo guardar el cambio.
give-up-which = Solo puedes abandonar tus propias partidas: la actual, o past:N de «yukon history».
unfinished-none = No tienes partidas sin terminar.
needs-terminal = El juego a pantalla completa necesita una terminal. Para tuberías (pipes) y lectores de pantalla, usa: yukon play --plain
survey-counts = Repartos: { $deals }. Ganados: { $won }. Perdidos: { $lost }. Sin determinar: { $unknown }.
survey-share = Proporción de ganados: { $share }% (intervalo del 95%: de { $low }% a { $high }%).
survey-proofs = Veredictos con prueba verificada: { $certified }. Pruebas rechazadas: { $uncertified }.
survey-uncertified = Se rechazó la prueba del reparto { $deal }, así que su veredicto queda sin determinar.
proof-holds = { $name } { $verdict }: la prueba es válida.
proof-none = El veredicto quedó sin determinar, así que no se escribió ninguna prueba. Intenta con más --nodes o --memory.
proof-cannot-write = No se puede escribir { $place }: { $cause }.
proof-would-replace-game = { $place } es la propia partida. Elige otro archivo para la prueba.
proof-too-large = Ocupa más de { $megabytes } MB, el límite para una prueba.
proof-not-a-proof = Esto no es una prueba. Genera una con: yukon solve PARTIDA --proof ARCHIVO
proof-unsupported = Esta prueba tiene un formato más reciente o es para otras reglas.
proof-other-game = Esta prueba es de { $theirs }, pero la partida es de { $ours }.
proof-cut = La prueba está cortada: su última línea no es «End».
proof-other-position = Esta prueba es de otra posición.
proof-unreadable = No se puede leer la línea { $line } de la prueba.
proof-illegal-move = La jugada de la línea { $line } de la prueba no está permitida.
proof-does-not-follow = Lo que afirma la línea { $line } de la prueba no se deduce de lo anterior.
proof-no-conclusion = La prueba termina antes de llegar al veredicto.
typed-no-lines = Aún no has hecho ninguna jugada.

## The plain dialogue

plain-welcome = Escribe una jugada, como 8h 9s, o help. Cada columna se lee desde la carta del fondo.
plain-help =
    Para mover: las cartas se escriben con las letras del inglés: j, q, k, a para Jota, Reina, Rey y As, y c, d, h, s para tréboles, diamantes, corazones y picas. 8h 9s pone el 8 de corazones sobre el 9 de picas. kd e lleva un Rey a una columna vacía. 2c f lleva una carta a su base. 8h, sin más, hace su única jugada. 2 4 mueve de la columna 2 a la 4.
    Para mirar: board lee la mesa. Un número del 1 al 7 lee esa columna. home lee las bases. moves enumera tus jugadas posibles. where 8h dice adónde podría ir esa carta. status da el estado, y rules, las reglas.
    Para jugar: undo (deshacer), redo (rehacer), restart (reiniciar), finish (terminar), pause (pausa), quit (salir). Cada jugada se guarda. Escribe lines para ver tus intentos anteriores.
    Con otra persona: challenge y tu nombre convierte una partida terminada en un texto para enviar. Pega un desafío para jugarlo, y escribe compare al terminar.
    Para abandonar esta partida: new, deal 172, yukon, russian, alaska o simplemente give up. Para dejarla para después: daily o paste. back vuelve a tu última partida, y unfinished enumera las demás.
    Para consejos según las cartas boca arriba: nudge dice dónde mirar, hint da la jugada, y plan, todos sus pasos. play la juega.
    Para aprender: learn sigue con las lecciones, y lessons las enumera.
    Estos espían las cartas ocultas, así que una victoria contará como «con ayuda»: verdict dice si aún puedes ganar, y why, por qué no. rewind retrocede hasta donde podías. solution muestra cómo ganar. review busca la jugada que costó la partida.
    Tras un análisis: try, watch, moments, accuracy, undone para los intentos que deshiciste, reason, at 5, from 5 y face up.
    Para un acertijo, que deja esta partida como está: puzzle, puzzle 17 o puzzle mine. puzzles lee tu progreso.
    En una mesa real: paste recibe sus cartas y te pregunta por cada una que destapas. correct, o correct 7h, corrige una carta equivocada. coach da una pista tras cada jugada, hasta que escribas coach off.
    Además: stats, calendar, share, history, record, settings. Para cambiar un ajuste: set difficulty easy.
plain-puzzles = Escribe puzzle para el siguiente, puzzle 17 para ese en concreto o puzzle mine para un error tuyo.
plain-unknown = «{ $text }» no es una jugada ni un comando. Escribe help para ver la lista.
plain-home = Bases: { $cards }.
plain-not-offered = Ahora no puedes hacer eso. Escribe help para ver la lista.
plain-nothing-home = No hay cartas en las bases.
plain-column =
    { $count ->
        [0] Columna { $column }: { $cards }.
       *[other] Columna { $column }: { $count } boca abajo, luego { $cards }.
    }
plain-empty-column = Columna { $column }: vacía.
plain-move-count =
    { $count ->
        [0] No tienes ninguna jugada.
        [one] Tienes una jugada.
       *[other] Tienes { $count } jugadas.
    }
plain-status = { $title }. Jugadas: { $count }. Tiempo: { $time }.
plain-mark = Esta partida lleva la marca: { $mark }.
plain-offers =
    { $count ->
        [0] Escribe { $last }.
       *[other] Escribe { $others } o { $last }.
    }
plain-no-hint = No hay ninguna pista que jugar. Escribe hint para pedir una.
plain-confirm = ¿Abandonar esta partida? Cuenta como derrota, salvo que vuelvas y la ganes. Escribe yes o no.
plain-kept = Tu partida sigue.
plain-name-the-card = Escribe la carta, por ejemplo 7h. Escribe which para ver cuáles podrían ser, o cancel.
plain-not-listed = Si tu carta aparece en otro lugar de la mesa, escribe correct.
plain-may-be = Podría ser: { $cards }.
plain-cancelled = No cambió nada.
plain-pasting = Pega la partida y termina con una línea vacía.
plain-showing = Presiona Enter o escribe next para ver cada jugada, y stop para seguir tú.
plain-moments-commands = Escribe moment y su número para ir a uno.
plain-undone-commands = Escribe undone y su número para analizar uno. review vuelve a la partida actual.
plain-no-undone = No deshiciste nada.
plain-no-review = Escribe primero review.
plain-no-such-row = En el análisis no hay nada con ese número. Escribe moments o undone para ver las listas.
plain-face-down = Boca abajo en la columna { $column }: { $cards }.
plain-none-face-down = No hay cartas boca abajo.
plain-unknown-card = una carta desconocida
plain-history-commands = Escribe review u open, y el número de una partida.
plain-unfinished-commands = Escribe continue o give up, y el número de una partida.
plain-lines-commands = Escribe line y un número para ir al final de ese intento.
plain-no-such-line = Ese intento no existe. Escribe lines para ver la lista.
plain-more = Escribe more para ver el resto.
plain-no-more = No hay más que leer.

## The full-screen game

key-undo = Deshacer
key-redo = Rehacer
key-restart = Reiniciar
key-lines = Intentos anteriores
key-lines-short = Intentos
key-go-to-line = Ir ahí
key-finish = Terminar
key-hint = Pista
key-verdict = ¿Aún puedo ganar?
key-verdict-short = ¿Ganable?
key-rewind = Retroceder
key-solution = Ver cómo ganar
key-review = Analizar
key-new = Nuevo reparto
key-daily = Partida diaria
key-choose-game = Elegir juego
key-next-game = Otro juego
key-go-to = Ir a un reparto
key-last-game = Última partida
key-unfinished = Sin terminar
key-help = Ayuda
key-menu = Menú
key-quit = Salir
key-close = Cerrar
key-choose = Elegir
key-change = Cambiar
key-leave = Dejarla
key-stay = Seguir jugando
key-give-up = Abandonarla
key-deal = Repartir
key-earlier = Anterior
key-later = Siguiente
key-moments = Momentos
key-play = Jugar
key-cancel = Cancelar
key-name-card = Esa carta
key-correct = Corregir carta
key-earlier-card = Una carta anterior
key-not-listed = Mi carta no está
key-coach = Entrenador
key-stop-coach = Sin entrenador
screen-welcome = Toda carta boca arriba se puede mover, con las de encima. Haz clic, arrastra, usa las flechas o escribe una jugada (8h 9s). Con ! abres las lecciones.
screen-typed-q = Presiona q otra vez para salir, o c, d, h o s para una Reina.
screen-thinking = Pensando...
screen-too-small = La ventana es muy pequeña: mide { $has }, y Yukon necesita { $needs }.
screen-moves = Jugadas { $count }
screen-time = Tiempo { $time }
screen-time-paused = Pausa { $time }
screen-setting-bell = Pitido al ganar o ante una jugada no válida
screen-peeks = espía las cartas ocultas
screen-more = más
screen-help-title = Cómo jugar
screen-help-moving = Mover una carta
screen-help-mouse = Ratón: arrástrala, o haz clic en ella y luego en su destino. Si solo tiene una jugada, basta un clic. El clic derecho solo muestra adónde podría ir.
screen-help-arrows = Flechas: Enter toma y suelta. Tab busca una carta que se pueda mover.
screen-help-typing = Escribir: 8h 9s, kd e (vacía), 2c f (base), 8h o 2 4 (columnas), y Enter. Letras del inglés: j, q, k, a; c tréboles, d diamantes, h corazones, s picas.
screen-help-marks = Marcas: ● en mano, ◄ va aquí, ○ va si queda libre, • nueva, → movible.
screen-help-advice = Consejos: ▼ destapa aquí, 2→ 2.ª jugada, ◄2 su lugar, ! mira, ↓ boca abajo.
screen-help-keys = Teclas
screen-leave-title = ¿Dejar esta partida?
screen-give-up-title = ¿Abandonar esta partida?
screen-leave = Cuenta como derrota, salvo que vuelvas y la ganes. Queda entre tus partidas pasadas.
screen-go-to = Escribe un número, como 172 (igual que en KPat), o pysol:32001, russian:172, alaska:172 o daily:2026-12-25.
screen-which-card = ¿Qué carta?
screen-won-title = Bien jugado

## The browser game: starting it

page-serving = El juego estará en esa dirección hasta que presiones Ctrl-C. Cada jugada se guarda.
page-no-browser = No se abrió ningún navegador. Abre tú la dirección.
page-port-taken = El puerto { $port } está ocupado. Si Yukon ya está en marcha, abre http://127.0.0.1:{ $port }/ en un navegador. Si no, usa --port 0 para buscar uno libre.
page-cannot-listen = No se puede usar el puerto { $port }: { $cause }. Elige otro con --port.
page-no-key = Este navegador necesita la clave de Yukon. Ejecuta «yukon web» y abre la dirección que muestra, con clave incluida.
page-key-not-kept = No se puede guardar la clave en { $place }: { $cause }. La próxima vez, la dirección será otra.
page-stopped-unsaved = Yukon se detuvo antes de poder guardar tus últimas jugadas.
page-server-gone = Yukon no responde. Tu partida está guardada: ejecuta «yukon web» de nuevo y sigue jugando.
page-engine-failed = Algo salió mal. Tu partida está guardada: recarga la página para seguir jugando.
page-storage-failed = Este navegador no está guardando tus partidas: su almacenamiento está lleno, desactivado o no responde. Puedes seguir jugando y guardar una copia en Compartir y archivos.
page-update-ready = Hay una nueva versión lista. Tu partida se queda como está.
page-update-waits = Hay una nueva versión lista. Podrás actualizar cuando tus jugadas estén guardadas.
page-storage-later = Un Yukon más reciente tiene tus partidas, así que este no puede guardar. Guarda una copia, cierra las pestañas de Yukon y ábrelo de nuevo.
page-update = Actualizar
page-not-answering = Yukon aún no responde. Lo que hiciste se jugará en cuanto responda.
page-reload = Recargar

## The browser game: buttons

page-new = Nueva
page-undo = Deshacer
page-redo = Rehacer
page-hint = Pista
page-verdict = ¿Ganable?
page-menu = Menú
page-rewind = Retroceder
page-why = ¿Por qué está perdida?
page-show-me = Ver cómo ganar
page-finish = Terminar
page-restart = Reiniciar
page-review = Analizar
page-learn = Lecciones
page-puzzles = Acertijos
page-statistics = Estadísticas
page-lines = Intentos anteriores
page-unfinished = Partidas sin terminar
page-share = Compartir y archivos
page-settings = Ajustes
page-help = Cómo jugar
page-this-game = Esta partida
page-go-to = Ir a
page-streak = Racha: { $count }
page-daily-won = Diaria ganada
page-close = Cerrar
page-dismiss = Ocultar
page-next-move = Jugada siguiente
page-previous-move = Jugada anterior

## The browser game: the table

page-moves = Jugadas: { $count }
page-won = Ganaste
page-thinking = Pensando…
page-which-card = ¿Qué carta destapaste?
page-not-that-card = ¿No es { $card }?
page-correct-table = Editar la mesa
page-correct = Corregir una carta
page-correct-another = O corrige otra carta
page-coach = Activar el entrenador
page-stop-coach = Desactivar el entrenador
page-edits-wait = Terminar de editar la mesa

## The browser game: for screen readers

page-table = Mesa de juego
page-table-help = Las flechas pasan de una carta a otra. Enter hace la mejor jugada de una carta. Espacio toma una carta. T lee la mesa. El signo de interrogación enumera todas las teclas.
page-column = Columna { $column }, { $hidden } boca abajo
page-column-empty = Columna { $column }, vacía
page-foundations = Bases
page-foundation = Base, hasta { $card }
page-foundation-empty = Base, a la espera de { $card }
page-card-load =
    { $count ->
        [one] 1 carta encima
       *[other] { $count } cartas encima
    }
page-card-uncovered = libre
page-card-movable = se puede mover
page-picked-up = Tomaste { $card }. Elige una columna, o F para su base.
page-no-such-column = Las columnas van del 1 al 7. F lleva la carta a su base, y Esc la devuelve a su lugar.

## The browser game: the lesson

page-lesson-keys = Con el teclado: Enter juega la carta iluminada, y las flechas pasan de una carta a otra.
page-lesson = Aprende jugando

## The browser game: a new game

page-new-game = Nueva partida
page-leaving-loses = La partida en curso contará como derrota, salvo que vuelvas y la ganes.
page-fresh-deal = Repartir
page-daily-deal = Diaria de hoy
page-from-deal = Número de reparto
page-any-deal = Cualquiera, o uno como 172
page-from-elsewhere = Desde un archivo o texto
page-from-text = Una mesa o una partida, como texto
page-start = Empezar

## The browser game: entering a real table

page-real-table = En una mesa real
page-editor-how = Toca un valor y luego un palo. Empieza por la carta del fondo.
page-editor-keys = Escribe 8H o 10S (C tréboles, D diamantes, H corazones, S picas). Las flechas mueven, Retroceso borra, + y - cuentan las cartas boca abajo, y Enter empieza.
page-editor-to-go =
    { $count ->
        [one] Falta 1
       *[other] Faltan { $count }
    }
page-editor-whole = Las 52 cartas
page-editor-clear = Vaciar
page-editor-as-it-lies = Tal como está ahora. Toca cualquier carta.
page-editor-new = Nueva mesa
page-editor-discard = Descartar
page-editor-kept = Tus cambios están guardados. Se aplican cuando elijas Seguir jugando.
page-editor-play-on = Seguir jugando
page-editor-in-play = Esto empieza otra partida.
page-editor-erase = Borrar
page-editor-rank-first = Elige primero un valor
page-editor-place = Columna { $column }, carta { $number }
page-editor-add = Añadir una carta a la columna { $column }
page-editor-home = Toca el valor de la carta de encima de esta base.
page-editor-home-C = Base de tréboles
page-editor-home-D = Base de diamantes
page-editor-home-H = Base de corazones
page-editor-home-S = Base de picas
page-editor-down = boca abajo
page-editor-down-minus = Menos cartas boca abajo en la columna { $column }
page-editor-down-plus = Más cartas boca abajo en la columna { $column }
page-editor-up = boca arriba
page-editor-up-minus = Menos cartas boca arriba en la columna { $column }
page-editor-up-plus = Más cartas boca arriba en la columna { $column }
page-editor-taken = { $card } ya está en la columna { $column }.
page-editor-at-home = { $card } ya está en su base.
page-editor-bring = Mover aquí
page-editor-doubled = { $card } está a la vez en su base y en una columna.
page-editor-too-few = Hay { $count } de las 52 cartas. Indica el resto, o revisa cuántas hay boca abajo y en las bases.
page-editor-too-many = Suman { $count }, y una baraja tiene 52 cartas. Revisa cuántas hay boca abajo en cada columna.
page-editor-bare = La columna { $column } no tiene cartas boca arriba. Destapa la de encima e indica cuál es.
page-editor-ace = El As de la columna { $column } va a su base de inmediato. Ponlo ahí e indica la carta que tenía debajo.

## The browser game: links and files

page-links = Enlaces
page-files = Archivos
page-link-deal = Este reparto, desde el inicio
page-link-game = Esta partida, con tus jugadas
page-copy = Copiar
page-send = Compartir
page-copied = Copiado.
page-copy-by-hand = Ya está seleccionado para que lo copies.
page-export = Guardar un archivo
page-export-record = Registro de la partida
page-export-board = La mesa como texto
page-export-kpat = Partida para KPat
page-export-history = Todas mis partidas
page-import = Importar partidas
page-open-file = Abrir un archivo
page-open-file-note = Abre un archivo de Yukon, KPat o PySolFC, o suéltalo en la mesa. Puede contener partidas o estadísticas.
page-file-unreadable = No se pudo leer el archivo «{ $name }».

## The browser game: keeping games on a phone

page-may-be-cleared = Este navegador puede borrar tus partidas si pasas un tiempo sin entrar. Instala Yukon o guarda una copia.
page-starts-empty = ¿Jugabas en Safari? Esas partidas no llegan aquí solas.
page-save-copy = Guardar una copia
page-install = Instalar
page-install-why = Una vez instalado, Yukon se abre como una app, y tus partidas están mucho más seguras.
page-install-by-menu = Busca «Instalar» o «Añadir a pantalla de inicio» en el menú del navegador. Si no aparecen, guarda una copia de vez en cuando.
page-iphone = En un iPhone o iPad
page-iphone-copy = Copia tus partidas con el botón de abajo, porque la app empieza sin ninguna.
page-iphone-add = Toca el botón Compartir del navegador y luego «Añadir a pantalla de inicio» o «Agregar a Inicio».
page-iphone-paste = Abre Yukon desde la pantalla de inicio y pega tus partidas en Compartir y archivos.
page-copy-games = Copiar mis partidas
page-paste-games = Pegar mis partidas
page-paste-note = En Safari, elige Compartir y archivos, Instalar, Copiar mis partidas. Luego pégalas aquí.
page-no-clipboard = El portapapeles no funcionó. Guarda un archivo en su lugar.

## The browser game: settings, statistics and the review

page-settings-play = Partida
page-game-is-next = Se aplica a partir del próximo reparto.
page-settings-look = Apariencia
page-over-time = Evolución
page-all-figures = Todas las cifras
page-more-games = Mostrar más
page-unfinished-note = Ninguna cuenta como derrota, salvo que la abandones.
page-given-up-note = Si ganas una de estas, pasa a contar como victoria.
page-give-up-question = ¿Contarla como derrota?
page-keep-game = Conservarla
page-lines-note = Cuando deshaces y juegas otra cosa, tu intento anterior se guarda aquí.
page-go-to-line = Ir ahí

## The browser game: help

page-controls = Mover cartas
page-controls-pointer = Toca una carta para hacer su mejor jugada, o arrástrala. También puedes mantenerla presionada o hacer clic derecho en ella, y luego tocar su destino.
page-controls-lights = Mientras sostienes una carta, el verde muestra adónde puede ir. El azul discontinuo marca una carta que antes tendrías que dejar libre.
page-licences = Licencias
page-keys = Teclas
page-keys-review = En un análisis, ← y → recorren las jugadas, y F pone todas las cartas boca arriba.
page-key-arrows = Pasar de una carta a otra
page-key-enter = Hacer la mejor jugada de la carta
page-key-space = Tomar una carta, o ponerla en esta columna
page-key-column = Ir a una columna, o poner la carta ahí
page-key-home = Llevar la carta a su base
page-key-escape = Devolver la carta a su lugar
page-key-read-column = Leer la columna con un lector de pantalla
page-key-read-table = Leer la mesa con un lector de pantalla
