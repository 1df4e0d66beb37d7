### French. Model-translated from the English, and awaits a native speaker. The player is "vous".
### Glossary: foundation = fondation; go or send home = monter; column = colonne; deal = donne; game = partie;
### table = table; move = coup; face down, face up = face cachée, face visible; turn over = retourner;
### uncovered, free = libre; buried = enfoui; suit = famille; colour = couleur; rank = valeur;
### trèfle, carreau, cœur, pique; As, Valet, Dame, Roi (A V D R); the coach = le coach; hint = indice;
### nudge = coup de pouce; own moves = coups choisis; fair = équitable; helped = avec aide;
### peek = coup d'œil; daily = donne du jour; try = essai; review = analyse; puzzle = problème;
### rating = classement; streak = série; undo, redo = annuler, rétablir; give up = abandonner.
### [one] also covers 0. The category "many" (whole millions) is left to [other].

language-name = Français
language-note = Les traductions sont faites par un modèle d’IA et attendent la relecture de locuteurs natifs.
list = { $first }, { $second }
sentences = { $first } { $second }

## Cards and moves

card-letters = A V D R
rank-name =
    { $rank ->
        [1] As
        [11] Valet
        [12] Dame
        [13] Roi
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] { $rank } de trèfle
        [D] { $rank } de carreau
        [H] { $rank } de cœur
       *[S] { $rank } de pique
    }
step-onto = { $card } sur { $target }
step-empty = { $card } dans une colonne vide
step-column = { $card } en colonne { $column }
step-home = { $card } sur sa fondation

## What happened

title-deal = Donne { $deal }
title-daily = Donne du jour, { $date } (n° { $deal })
title-board = Votre table
title-of-game = { $game } : { $title }
title-daily-short = Donne du { $date }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }, après { $count } coup.
       *[other] { $title }, après { $count } coups.
    }
moved =
    { $count ->
        [0] { $step }.
        [one] { $step }, avec { $count } carte dessus.
       *[other] { $step }, avec { $count } cartes dessus.
    }
turned-up = { $card } se retourne en colonne { $column }.
went-home =
    { $count ->
        [one] { $cards } monte.
       *[other] { $cards } montent.
    }
many-went-home =
    { $count ->
        [one] { $count } carte monte.
       *[other] { $count } cartes montent.
    }
undone = Coup annulé : { $step }.
put-back = { $card } retrouve sa place.
restarted = Retour au début. « Rétablir » vous rend vos coups.
won =
    { $count ->
        [one] Vous avez gagné en { $count } coup et { $time }.
       *[other] Vous avez gagné en { $count } coups et { $time }.
    }
stuck-no-moves = Plus aucun coup possible. Annulez, ou lancez une nouvelle donne.
stuck-shuttling = Impasse : les cartes ne font plus qu’aller et venir. Annulez, ou lancez une nouvelle donne.
can-finish = Le reste se joue tout seul.
given-up = { $title } compte comme une défaite, sauf si vous y revenez et gagnez.
stuck-as-dealt = Cette donne est une impasse dès le départ. Essayez-en une autre.

## Earlier tries

line-in-play = Actuellement sur la table.
line-branch = Dès le coup { $number } : { $step }.
line-then = Puis au coup { $number } : { $step }.
line-reach =
    { $count ->
        [one] { $count } coup, { $hidden } face cachée.
       *[other] { $count } coups, { $hidden } face cachée.
    }
line-named = Vous avez saisi { $card } au coup { $number }.
line-renames = Dans cet essai, vous avez saisi { $card } et non { $other }.
line-won =
    { $count ->
        [one] Gagné en { $count } coup.
       *[other] Gagné en { $count } coups.
    }
went-to-line =
    { $count ->
        [one] Voici cet essai, après { $count } coup.
       *[other] Voici cet essai, après { $count } coups.
    }

## What stands, and what is offered

arrived-resumed = Voici la partie telle que vous l’avez laissée.
arrived-left = Votre dernière partie est enregistrée.
arrived-gave-up = Votre dernière partie compte comme une défaite, sauf si vous y revenez et gagnez.
arrived-elsewhere =
    { $count ->
        [0] { $title } est en cours sur votre autre appareil.
        [one] { $title } est en cours sur votre autre appareil, après { $count } coup.
       *[other] { $title } est en cours sur votre autre appareil, après { $count } coups.
    }
showing = Coup { $number } sur { $count } : { $step }
sign-winnable = Gagnable
sign-unwinnable = Ingagnable
sign-unknown = Incertain
sign-thinking = Je réfléchis…
badge-not-counted = Non comptée
badge-replay = Rejouée
badge-given-up = Abandonnée
offer-play-hint = Jouer
offer-show-move = Voir le coup
offer-show-plan = Tout le plan
offer-earlier = Précédent
offer-later = Étape suivante
offer-show-me = La solution
offer-peek = Coup d’œil
offer-pause = Pause
offer-go-on = Reprendre
offer-next-move = Coup suivant
offer-stop = Arrêter
offer-rewind = Rembobiner
offer-why = Pourquoi ?
offer-why-next = Suivant
offer-undo = Annuler
offer-restart = Recommencer
offer-new = Nouvelle donne
offer-review = Analyse
offer-finish = Terminer
offer-back = Partie d’avant
offer-afresh = Partir de zéro
offer-continue = Continuer
offer-give-up = Abandonner
offer-coach = Avec le coach

## Where a card can go

needs-host =
    { $colour ->
        [red]
            { $number ->
                [12] { $card } a besoin d’une { $rank } rouge.
               *[other] { $card } a besoin d’un { $rank } rouge.
            }
       *[black]
            { $number ->
                [12] { $card } a besoin d’une { $rank } noire.
               *[other] { $card } a besoin d’un { $rank } noir.
            }
    }
needs-empty-column = { $card } a besoin d’une colonne vide.
needs-card = { $card } ne va que sur { $target }.
needs-either = { $card } ne va que sur { $first } ou { $second }.
needs-card-or-column = { $card } ne va que sur { $target } ou dans une colonne vide.
king-is-settled = { $card } a déjà sa propre colonne.
can-go-home = { $card } peut monter.
column-is-empty = Une colonne est vide.
host-free = { $card } est libre en colonne { $column }.
host-buried =
    { $count ->
        [one] { $card } est sous { $count } carte en colonne { $column }.
       *[other] { $card } est sous { $count } cartes en colonne { $column }.
    }
host-same-column = { $card } est dans la même colonne.
hosts-face-down =
    { $count ->
        [one] L’autre est encore face cachée.
       *[other] Les deux sont encore face cachée.
    }
host-home = { $card } est sur sa fondation.
host-face-down = { $card } est encore face cachée.

## Refusals

refusal-face-down = { $card } n’est pas face visible.
refusal-already-home = { $card } est sur sa fondation et ne peut pas redescendre.
refusal-covered = Des cartes recouvrent { $card }.
refusal-same-column = { $card } est déjà dans cette colonne.
refusal-not-a-king = Seul un Roi va dans une colonne vide.
refusal-no-empty-column = Aucune colonne n’est vide.
refusal-not-next = { $first } doit monter avant { $card }.
refusal-card-has-no-move = { $card } n’a nulle part où aller.
refusal-several-moves = { $card } peut aller à plusieurs endroits.
refusal-choices = Choisissez parmi { $moves }.
refusal-empty-column = La colonne { $column } est vide.
refusal-none-fits = Aucune carte visible de la colonne { $column } ne va sur { $target }.
refusal-no-king = Seul un Roi va dans une colonne vide, et aucun n’est visible en colonne { $column }.
refusal-several-fit = Plusieurs cartes de la colonne { $column } peuvent y aller.
refusal-unknown-card = Retournez la carte de la colonne { $column }. Laquelle est-ce ?
not-turned-up = La nouvelle carte ne peut pas être { $card }.
turns-up-next = { $card } monte. Retournez la carte suivante de la colonne { $column }. Laquelle est-ce ?
turned-up-instead = Quelle était la carte de la colonne { $column }, si ce n’est pas { $card } ?
seen-in-column = Cette carte est face visible en colonne { $column }.
seen-at-home = Cette carte est déjà montée.
nothing-named = Vous n’avez encore saisi aucune carte dans cette partie.
correct-in-text = Pour changer une carte fournie avec la partie, corrigez-la dans le texte de la partie, puis rouvrez-le.
turns-up-under = Montez aussi { $cards }, et retournez la carte de la colonne { $column }. Laquelle est-ce ?
mend-which = Alors une carte précédente doit être fausse. Quelle carte venez-vous de retourner ?
mend-in-column = J’ai { $card } en colonne { $column }. Quelle carte s’y trouve vraiment ?
mend-at-home = J’ai { $card } sur une fondation. Quelle carte y est vraiment montée ?
mend-seen = { $card } ne peut pas se trouver là.
mend-not-at-home = Si { $card } remplace { $wrong }, il y a un trou dans une fondation. Annulez pour ramener { $wrong } dans sa colonne, puis corrigez.
mend-unplayed = Le coup { $step } n’est pas permis : il n’a pas été joué.
real-moves = Déplacez aussi vos vraies cartes : { $steps }.
real-moves-back = Si vous avez déplacé vos vraies cartes, remettez-les : { $steps }.
real-home = { $cards } sur les fondations
real-face-down = { $card } face cachée
real-as-shown = Disposez vos vraies cartes comme à l’écran.
real-game-over = La partie est finie : c’est une impasse.
coach-started = Le coach joue avec vous : une victoire comptera donc « avec aide ».
coach-stopped = Le coach s’est arrêté. Demandez un indice pour le rappeler.
coach-needs-real-table = Le coach ne joue avec vous qu’à une vraie table. Demandez plutôt un indice.
table-untitled = Cette table sera jouée en Yukon. Pour jouer en { $game }, ajoutez « Rules: { $game } » au-dessus.
not-named = Vous n’avez pas saisi { $card }. Vous avez saisi { $cards }.
corrected = { $card } remplace { $wrong }.
corrected-taking-back =
    { $count ->
        [one] Un coup joué ensuite n’est plus possible : il est annulé.
       *[other] { $count } coups joués ensuite ne sont plus possibles : ils sont annulés.
    }
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.
cannot-finish = Il est trop tôt pour que la partie se termine toute seule.
no-game = Il n’y a pas encore de partie. Lancez-en une d’abord.
no-such-game = Cette partie n’existe pas.
no-such-rules = Le jeu « { $text } » n’existe pas. Choisissez parmi : { $names }.
not-in-kpat = KPat ne connaît pas le jeu { $game }. Enregistrez plutôt un relevé de partie.
no-such-line = Cet essai n’existe pas dans cette partie.
nothing-to-give-up = Seule une partie inachevée peut être abandonnée.
no-earlier-game = Il n’y a pas de partie précédente à reprendre.
no-such-move = La partie s’arrête au coup { $count }.
one-source = Ne donnez qu’un seul des champs « deal », « text » et « data ».
bad-request = Ce n’est pas une requête : { $cause }.
unknown-field = Cette commande n’a pas de champ « { $name } » : il a été ignoré.
no-first-part = L’envoi de ce fichier a été interrompu. Relancez-le.
bad-setting = Valeurs possibles pour « { $name } » : { $values }.
no-such-setting = Le réglage « { $name } » n’existe pas. Voici les réglages : { $names }.
outdated = Les cartes ont bougé avant que la réponse soit prête.

## Other windows and storage

stale = Une autre fenêtre a modifié cette partie : ce coup n’a pas été joué. Voici où elle en est.
caught-up = Une autre fenêtre a modifié cette partie. Voici où elle en est.
cannot-save = Attention : impossible d’enregistrer ({ $cause }). Vous pouvez continuer, mais les nouveaux coups seront perdus quand vous quitterez. Le fichier est { $place }
cannot-read = Attention : impossible de lire { $place } ({ $cause }). Il reste tel quel, et vous pouvez continuer.
saving-again = L’enregistrement fonctionne à nouveau, et rien n’a été perdu.
saving-aside = Vos coups vont dans une copie de secours, car le fichier de cette partie est occupé ou inutilisable. Rien n’est perdu : les deux seront fusionnés.
later-release = Attention : un Yukon plus récent a écrit { $place }. Ce fichier reste tel quel.
file-gone = Attention : le fichier de votre dernière partie est introuvable : { $place }
damaged = Attention : un fichier endommagé a été mis de côté. Il est conservé sous { $place }
damaged-recovered =
    { $count ->
        [0] Attention : une partie enregistrée était endommagée, et seule sa position de départ a été récupérée. Le fichier est conservé sous { $place }
        [one] Attention : une partie enregistrée était endommagée, et { $count } coup a été récupéré. Le fichier est conservé sous { $place }
       *[other] Attention : une partie enregistrée était endommagée, et { $count } coups ont été récupérés. Le fichier est conservé sous { $place }
    }

## Faults in text

on-line = ligne { $line } :
fault-too-large = C’est trop volumineux : la limite est de 16 Mo.
fault-too-many-moves = Il y a trop de coups : la limite est de 100 000.
fault-not-text = C’est un fichier binaire, pas une partie de Yukon. Si c’est du texte, enregistrez-le en UTF-8.
fault-encoding = Cette ligne n’est pas en UTF-8. Enregistrez le fichier en UTF-8, puis rouvrez-le.
fault-unknown-line = Je ne comprends pas « { $text } ». Si ce n’est qu’une remarque, faites-la commencer par #.
fault-may-name-game = « { $text } » désigne peut-être un jeu. Écrivez plutôt « Rules: Yukon », « Rules: Russian » ou « Rules: Alaska ».
fault-may-name-order = « { $text } » indique peut-être l’ordre des cartes. Écrivez chaque colonne à partir de sa carte la plus enfouie, et retirez ces mots.
fault-may-name-program = « { $text } » désigne peut-être un autre programme, qui numérote ses donnes autrement. Retirez ces mots, et écrivez 172 pour la donne de KPat ou pysol:172 pour celle de PySolFC.
fault-may-name-count = « { $text } » indique peut-être quelles cartes sont face cachée. Montrez-le dans les colonnes, et retirez ces mots.
fault-counted-and-named = Ce nombre compte peut-être des cartes face cachée, mais les 52 cartes sont toutes nommées.
fault-beside-table = « { $text } » se trouve à droite de la septième colonne. Mettez les fondations sur une ligne à part, comme « Foundations: 2C AH », ou omettez-les si elles sont vides.
read-as-table =
    { $count ->
        [0] Jeu reconnu : { $game }, sans carte face cachée.
        [one] Jeu reconnu : { $game }, avec { $count } carte face cachée.
       *[other] Jeu reconnu : { $game }, avec { $count } cartes face cachée.
    }
read-as-deal = Jeu reconnu : { $game }, donne { $deal }.
read-as-moves =
    { $count ->
        [one] Il y a ensuite { $count } coup.
       *[other] Il y a ensuite { $count } coups.
    }
fault-no-game = Il n’y a pas de partie ici. Indiquez une donne, comme « Deal: 172 », ou les sept colonnes d’une table.
fault-not-a-card = « { $text } » n’est pas une carte. Essayez 8H, TS ou 10♠.
fault-not-a-move = « { $text } » n’est pas un coup. Essayez 8H-9S, KD-E ou 2C-F.
fault-not-a-deal = « { $text } » n’est pas une donne. Essayez 172, pysol:32001, russian:172, daily ou daily:2026-12-25.
fault-not-a-range = « { $text } » n’est pas un intervalle. Mettez le plus petit nombre en premier : 1..1000 ou pysol:32000..41999.
fault-no-such-deal = La donne « { $text } » n’existe pas. Ces numéros vont de 1 à { $last }.
fault-doubled = { $card } apparaît deux fois.
fault-doubled-on-line = { $card } apparaît deux fois, à la ligne { $line }.
fault-doubled-on-lines = { $card } apparaît deux fois, aux lignes { $first } et { $second }.
fault-missing =
    { $count ->
        [one] Il manque une carte : { $cards }.
       *[other] Il manque des cartes : { $cards }.
    }
fault-unknown-count = Cartes écrites <??> : { $unknown }. Cartes non nommées : { $absent }. Les deux nombres doivent être égaux.
fault-extra-column = C’est une huitième colonne, or une table en a sept.
fault-few-columns = Une table a sept colonnes, et celle-ci en a { $count }. Écrivez - pour une colonne vide.
fault-column-order = La colonne { $column } devrait se trouver ici.
fault-face-down-on-top = Une carte face cachée est posée sur une carte face visible. Écrivez chaque colonne à partir de sa carte la plus enfouie.
fault-bracket = Il manque un signe ouvrant ou fermant. Une carte face cachée s’écrit ainsi : <8H>.
fault-unclear-face-down = On ne sait pas lesquelles de ces cartes sont face cachée.
fault-unclear-order = Le nombre vient après les cartes : on ne sait donc pas quel bout de cette colonne est au-dessus.
fault-unlike-a-deal = Le total ne fait pas 52 cartes. La colonne { $column } en a { $down } face cachée et { $up } face visible, contre { $dealtdown } et { $dealtup } dans une nouvelle donne.
face-down-form = Si elles sont face cachée, commencez chaque colonne par un signe pour chacune, ou par leur nombre : <??> <??> KH JS, ou (2) KH JS.
fault-unclear-row = Les lignes semblent traverser les colonnes, mais on ne sait pas dans quelle colonne va chaque carte de cette ligne. Mettez - dans chaque vide, ou écrivez une ligne par colonne.
fault-other-json = On dirait le JSON d’un autre programme. Yukon ne peut pas savoir dans quel sens vont ses colonnes, ni quelles cartes sont face cachée.
board-form = Écrivez une ligne pour chacune des sept colonnes, la carte la plus enfouie en premier. Une carte face cachée s’écrit <9H>, ou <??> si elle est inconnue : <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = Le dernier <??> de cette colonne est libre, donc face visible. Dites quelle carte c’est.
fault-second-foundation = { $card } ouvre une deuxième fondation de sa famille. Ne donnez que la plus haute carte de chaque famille.
fault-second-game = Une deuxième partie commence ici. Un fichier ne peut en contenir qu’une.
fault-unknown-format = Ce Yukon ne connaît pas le format « { $text } ». Une version plus récente le connaît peut-être.
fault-other-rules = C’est une partie de « { $text } », pas de Yukon, de Russe ni d’Alaska.
fault-two-rules = Deux jeux sont indiqués à la fois : { $first } et { $second }.
fault-illegal-move = Le coup { $number }, { $step }, n’est pas permis.
fault-json = Ce fichier Yukon est endommagé ou tronqué à la ligne { $line } : rien n’a été lu.
fault-not-ours = Ce fichier JSON ne contient aucune partie de Yukon. Si c’est la table d’un autre programme, Yukon ne peut pas savoir dans quel sens vont ses colonnes, ni quelles cartes sont face cachée.
fault-history-too-large = L’historique est trop volumineux : la limite est de 1 Go, soit environ un million de parties.
fault-later-release = Ce fichier vient d’un Yukon plus récent, et celui-ci ne peut pas le lire.
no-move-recovered = Aucun coup n’a pu être lu dans le fichier endommagé : il n’a pas été ouvert.
some-moves-recovered = Attention : le fichier est endommagé. Seuls les coups conformes aux règles ont été lus.

## Other programs' files

place-line = L’erreur est à la ligne { $line }.
place-byte = L’erreur est à l’octet { $byte }.
import-too-large = Le fichier est trop volumineux : il dépasse 16 Mo, 100 000 coups ou ce qu’une partie peut contenir.
import-other-game = C’est une partie enregistrée du jeu { $name }, pas de Yukon, de Russe ni d’Alaska.
import-no-cards = La partie enregistrée ne contient aucune carte.
import-cut-short = Le fichier est tronqué.
import-damaged = Le fichier est endommagé : « { $text } » n’y a pas sa place.
import-bad-deck = Les cartes ne forment pas un jeu complet.
import-impossible = Aucune partie ne peut laisser les cartes ainsi.
import-partial =
    { $count ->
        [0] Attention : aucun coup n’a pu être lu.
        [one] Attention : seul le premier coup a pu être lu.
       *[other] Attention : seuls les { $count } premiers coups ont pu être lus.
    }
import-position-only = Attention : la table a été ouverte sans ses coups.
import-not-the-deal = Attention : ce ne sont pas les cartes de la donne { $deal }, la partie n’a donc pas de numéro.
import-ace-sent-home = { $card } est sur sa fondation : ici, un As libre monte toujours.
import-ace-moved = Après le coup { $number }, la carte { $card } a été posée sur une colonne. Ici, un As reste sur sa fondation : ce coup a donc été ignoré.
import-taken-back = Le coup { $number } retire { $card } de sa fondation. Ce n’est pas permis ici : la partie commence donc après ce coup.
not-one-game = Ce fichier contient des statistiques ou plusieurs parties, et non une seule. Importez-le plutôt.
imported-history = Parties ajoutées : { $count } sur { $total } dans le fichier.
imported-merged = Parties mises à jour : { $count }.
imported-known = Les autres étaient déjà là.
imported-moved = La table montre maintenant où en était l’autre copie.
imported-other-lines = Vos coups à vous sont dans « Essais précédents ».
imported-unsaved = Parties impossibles à enregistrer : { $count }.
import-cannot-save = Impossible d’enregistrer ({ $cause }). Corrigez cela, puis réimportez le fichier. L’emplacement est { $place }
imported-damaged =
    { $count ->
        [one] Attention : la partie { $id } du fichier est endommagée, et a été lue aussi loin que possible.
       *[other] Attention : { $count } parties du fichier sont endommagées, à commencer par { $id }. Chacune a été lue aussi loin que possible.
    }
imported-later = Attention : des parties d’un Yukon plus récent ont été ignorées : { $count }.
imported-totals = Statistiques de { $program } ajoutées pour le jeu { $game }. Parties : { $played }. Victoires : { $won }.
imported-broken = Attention : le fichier est endommagé ou tronqué à la ligne { $line }. Seules les parties qui précèdent ont été lues.
cannot-export = Vos parties sont illisibles : aucune copie n’a été faite.
export-incomplete = Attention : des parties illisibles manquent dans cette copie : { $count }.
import-not-found = Aucune statistique de { $program } dans { $place }. Si vous avez son fichier { $name }, donnez-le à yukon import.
import-several-installs = { $program } est installé plusieurs fois. Il peut s’agir d’une copie : seule compte l’installation qui a le plus de parties.
import-several-players = Les parties des { $count } joueurs du fichier sont comptées ensemble.
imported-nothing = Ces parties sont toutes déjà comptées.

## The solver

verdict-winnable = Oui, vous pouvez encore gagner.
verdict-unwinnable = Non, cette partie n’est plus gagnable.
verdict-never = Non, cette partie n’a jamais été gagnable, quoi que vous fassiez.
verdict-unknown = Je n’ai pas réussi à savoir si cette partie est gagnable.
amended = La table est corrigée. Continuez.
amended-from-here = La table est corrigée. Continuez, mais « Annuler » s’arrêtera ici.
not-a-real-table = Vous ne pouvez corriger qu’une vraie table, dont vous n’avez pas donné les cartes cachées.
needs-every-card = Impossible à dire sans connaître les cartes cachées. Un indice n’en a pas besoin.
kpat-needs-every-card = KPat a besoin de toutes les cartes, et les cartes cachées sont inconnues.
never-winnable = Cette partie n’a jamais été gagnable : il n’y a nulle part où revenir.
rewind-not-needed = Vous pouvez encore gagner à partir d’ici : rien n’a été annulé.
would-peek = C’est un coup d’œil aux cartes cachées : une victoire comptera donc « avec aide ».
would-peek-again = Choisissez à nouveau « Analyse » pour continuer.
peeked = C’était un coup d’œil aux cartes cachées : une victoire comptera donc « avec aide ».
rewound =
    { $count ->
        [one] J’ai annulé { $step }, le coup perdant. D’ici, vous pouvez gagner.
       *[other] J’ai annulé { $count } coups, pour revenir avant { $step }, le coup perdant. D’ici, vous pouvez gagner.
    }
solution =
    { $count ->
        [one] Voici comment gagner en { $count } coup.
       *[other] Voici comment gagner en { $count } coups.
    }
stopped = Je m’arrête. À vous de jouer.
not-counted = La partie passée garde son résultat, et cet essai n’est pas compté.
playing-on =
    { $number ->
        [0] On reprend au début.
       *[other] On reprend au coup { $number }.
    }

## The coach

hint = Indice : { $step }.
hint-won = Vous avez gagné.
hint-look-home = Une carte peut monter sans risque.
hint-look =
    { $count ->
        [one] Regardez la colonne { $column } : un coup y retourne une carte.
       *[other] Regardez la colonne { $column } : en { $count } coups, vous y retournez une carte.
    }
hint-step = Étape { $number } sur { $count } : { $step }.
hint-chance = Chances de gagner : { $chance }.
hint-chance-winnable = Chances de gagner, si la donne est gagnable : { $chance }.
hint-avoids = { $step } vous a fait perdre : cet indice évite donc ce coup.
hint-beware = Attention : { $step } vous a déjà fait perdre cette partie.
hint-safe-home = Plus aucune carte n’en a besoin.
hint-turns-up = Cela retourne une carte en colonne { $column }.
hint-prepares =
    { $count ->
        [one] En { $count } coup, vous retournez une carte en colonne { $column }.
       *[other] En { $count } coups, vous retournez une carte en colonne { $column }.
    }
hint-wins =
    { $count ->
        [one] C’est le coup de la victoire.
       *[other] Cela mène à la victoire en { $count } coups.
    }
hint-no-way-forward = C’est une impasse : vous ne pouvez plus retourner de carte ni gagner. Ce coup ne sert qu’à aller au bout.
hint-no-way-found = Je ne vois pas comment avancer, mais il y a peut-être un moyen.
effect-frees-host = Cela libère { $target } pour { $card }.
effect-frees-for-home = Cela libère { $card }, qui pourra monter.
effect-empties = Cela vide la colonne { $column } pour { $card }.
effect-builds = Cela permet à { $card } de monter à son tour.
effect-separates = Ainsi, { $target } ne recouvre plus { $card }, qui en a besoin.
effect-rearranges = Cela prépare un coup à venir.

## The daily

daily-done = La donne du { $date } est réussie.
daily-won-before = Vous avez déjà gagné cette donne du jour.
daily-won-late = Une victoire en retard figure au calendrier, mais pas dans votre série.
daily-streak =
    { $count ->
        [one] Série de donnes du jour : { $count } jour.
       *[other] Série de donnes du jour : { $count } jours.
    }
daily-next = La prochaine donne du jour arrive à minuit, dans { $wait }.
daily-next-utc = La prochaine donne du jour arrive à minuit UTC, dans { $wait }.
daily-is-ready = La donne du jour est prête.
daily-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-play = Jouer
daily-see = Voir la partie
daily-try = tentative { $number }
daily-share-title = Solitaire { $game }, donne du { $date }
daily-share-streak =
    { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
daily-share-command = Pour la jouer : yukon play { $deal }
daily-no-help = Sans aide
daily-no-help-or-undo = Sans aide, sans annuler
daily-help = Avec aide : { $kinds }
daily-help-hint = indices
daily-help-verdict = coup d’œil aux cartes cachées
daily-help-solution = solution montrée
daily-help-file = coups tirés d’un fichier
daily-help-other = autres conseils
daily-other-deal = Ce ne sont pas les cartes de la donne du { $date } : c’est donc une partie ordinaire.
fault-not-a-day = « { $text } » n’est ni un mois ni un jour. Essayez 2026-12, 2026-12-25 ou russian:2026-12.
badge-past-day = Jour passé
badge-future-day = Jour à venir
daily-to-come = La donne du { $date } est encore à venir. Une victoire comptera à partir de ce jour-là.
calendar-title = { $game } du jour
calendar-streak = Série
calendar-best-streak = Meilleure série
calendar-all-won = Donnes gagnées
calendar-trophies = Trophées
calendar-trophy = Un trophée : vous avez gagné toutes les donnes du jour de ce mois.
calendar-won = Gagnée
calendar-won-late = Gagnée en retard
calendar-unfinished = Inachevée
calendar-missed = Manquée
calendar-open = Pas encore jouée
calendar-earlier = Mois précédent
calendar-later = Mois suivant
key-calendar = Calendrier
key-copy-result = Copier le résultat
key-copied = Copié
screen-calendar-key = Appuyez sur # pour le calendrier et un résultat à partager.
screen-result-copied = Copié, si ce terminal le permet.
screen-result-prints = « yukon calendar DATE » l’affiche aussi.
plain-calendar-missed = Jours manqués : { $days }.
plain-calendar-run = du { $first } au { $last }
plain-calendar-commands = Pour en jouer une, tapez daily et sa date : daily { $date }. Tapez share et une date pour son résultat, ou calendar et un mois.
plain-daily-won = Tapez share pour un résultat à partager, ou calendar.
plain-nothing-to-share = La donne du { $date } n’est pas encore gagnée : il n’y a pas de résultat à partager.
page-calendar = Donnes du jour
page-share-result = Partager le résultat
page-result = Votre résultat

## The review

review-title = Analyse
review-won =
    { $count ->
        [one] Vous avez gagné en { $count } coup.
       *[other] Vous avez gagné en { $count } coups.
    }
review-winnable = Vous pouvez encore gagner.
review-undecided = Je ne sais pas si cette partie est gagnable.
review-unknown-cards = Je ne peux juger que sur les cartes visibles.
review-no-risk = Aucun de vos coups n’était risqué.
review-best-card = Votre plus belle chance : la carte { $card }, retournée au coup { $number }.
review-lost-try = Dans un essai précédent, le coup { $number }, { $step }, était perdant.
review-risky = Le coup { $number }, { $step }, était risqué.
review-very-risky = Le coup { $number }, { $step }, était très risqué.
review-took-place = Il a pris une place qui pouvait servir à { $card }.
review-better = Jouer { $step } était plus sûr.
review-better-digs =
    { $count ->
        [one] Mieux valait jouer { $step } : cela retourne une carte en colonne { $column }.
       *[other] Mieux valait jouer { $step }, pour retourner une carte en colonne { $column } en { $count } coups.
    }
review-better-loses = Jouer { $step } semblait plus sûr, mais perdait, vu les cartes cachées. Vous avez eu de la chance.
review-plan = Ainsi, la partie reste gagnable : { $steps }.
review-slip = Le coup { $number }, { $step }, était presque le meilleur.
review-next = Coup { $number } : { $step }.
review-end = C’est la dernière position.
review-lost-already = La partie était déjà perdue.
review-cost =
    { $count ->
        [one] Cela a coûté { $count } point.
       *[other] Cela a coûté { $count } points.
    }
review-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
review-accuracy = La précision part de 100. Chacun de vos premiers choix perd des points selon le risque pris, d’après les cartes visibles. Les indices, les deuxièmes essais et la chance ne comptent pas.
review-moments = Moments clés
review-no-moments = Aucun coup n’a changé grand-chose à lui seul.
review-undone = Essais précédents
review-is-try = Essai précédent
review-standing = Retour à la partie actuelle
review-moves = Coups de la partie
undone-lost = Dans un essai précédent, le coup { $number }, { $step }, était perdant.
undone-too-late = Vous avez essayé { $step } au coup { $number }, mais la partie était déjà perdue.
undone-winnable = Vous avez essayé { $step } au coup { $number }. Vous pouviez encore gagner ainsi.
undone-unknown = Vous avez essayé { $step } au coup { $number }.
offer-try-better = Réessayer
offer-watch = Montrer
offer-next-moment = Moment suivant
offer-back-to-moment = J’ai fini
offer-turn-over = Face visible
offer-turn-back = Face cachée
offer-play-on = Continuer
offer-play-myself = À moi de jouer
offer-review-last = Analyser
offer-see-try = Voir cet essai

## The lesson of a lost game

lesson-lost-by = Le coup { $number }, { $step }, était perdant.
lesson-needed = Il fallait garder { $target } pour { $card }.
lesson-needed-hidden = Il fallait garder { $target } pour { $card }, encore face cachée.
lesson-needed-better = Mieux valait garder { $target } pour { $card }.
lesson-in-play = { $card } devait encore aller sur { $target }.
lesson-in-play-hidden = { $card }, face cachée, devait encore aller sur { $target }.
lesson-in-play-better = Mieux valait laisser { $target } pour y poser { $card }.
lesson-column = { $card } avait besoin de cette colonne vide.
lesson-column-hidden = { $card }, face cachée, avait besoin de cette colonne vide.
lesson-column-better = Mieux valait garder cette colonne vide pour { $card }.
lesson-elsewhere = { $card } devait plutôt aller sur { $target }.
lesson-foundation = { $card } devait plutôt monter sur sa fondation.
lesson-own-column = { $card } devait plutôt aller dans une colonne vide.
lesson-covered = Il a recouvert { $card }, qu’il valait mieux monter.
lesson-free = Il a recouvert { $card } trop tôt : il fallait d’abord jouer { $step }.
lesson-too-soon = C’était trop tôt : il fallait d’abord jouer { $step }.
lesson-plan-first = Il fallait d’abord d’autres coups, jusqu’à { $step }.
lesson-was-hidden = { $card } était encore face cachée.
lesson-never = Cette donne n’a jamais été gagnable.
lesson-never-one = Quoi que vous jouiez, impossible de libérer { $card }.
lesson-never-some = Tôt ou tard, une de ces cartes se retrouve bloquée : { $cards }.

## What the face-up cards showed

seen-it = Vous pouviez le voir.
seen-all = Toutes les cartes étaient connues.
seen-only-place = { $card } n’avait aucune autre carte où se poser.
seen-other-gone = La seule autre place pour { $card } était { $other }, déjà sur sa fondation.
seen-other-hidden = La seule autre place pour { $card } était { $other }, encore face cachée.
seen-other-buried = La seule autre place pour { $card } était { $other }, sous d’autres cartes.
seen-deeper =
    { $count ->
        [one] Il y avait une carte cachée sous { $card }, et aucune sous { $other }.
       *[other] Il y avait { $count } cartes cachées sous { $card }, plus que sous { $other }.
    }
seen-planned = Déplacer plutôt { $card } menait à une carte cachée en colonne { $column }.
seen-hidden-king = { $card } était encore face cachée, et pouvait avoir besoin d’une colonne.
seen-other-king = { $card } était visible, et n’avait pas sa propre colonne.
seen-ready = { $card } pouvait monter sur sa fondation.
seen-same-column = Ce coup a laissé { $card } dans la même colonne que { $target }, la carte qu’il lui faut.
seen-aimless = Ce coup n’aidait pas à retourner une carte : il pouvait attendre.
seen-dig =
    { $count ->
        [one] Un coup suffisait pour retourner une carte en colonne { $column }.
       *[other] { $count } coups suffisaient pour retourner une carte en colonne { $column }.
    }
luck-deal = Pas de chance : ce n’est pas votre faute.
luck-hint = Pas de chance : vous avez suivi un indice, et les indices ne voient pas les cartes cachées.
luck-same = Pas de chance : d’après les cartes visibles, votre coup était le meilleur.
luck-best-loses = Pas de chance : d’après les cartes visibles, le coach aussi aurait perdu ici.
luck-no-warning = Pas de chance : les cartes visibles n’annonçaient pas clairement le danger.

## Watching and trying

plan-step = Étape { $number } sur { $count } : { $step }.
plan-keeps-win = Le danger est passé, et la partie reste gagnable.
plan-safer = C’était la voie la plus sûre.
plan-loses = Cela semblait plus sûr, mais d’ici la partie est perdue.
try-begin = Trouvez mieux que le coup { $step }.
try-as-played = { $step }, c’est le coup que vous avez joué. Essayez-en un autre.
try-loses = { $step } perd aussi. Essayez un autre coup.
try-unlucky = Le coup { $step } semble bon, mais perd, vu les cartes cachées. Essayez-en un autre.
try-risky = Le coup { $step } est risqué aussi. Essayez-en un autre.
try-undecided = Je ne sais pas si la partie reste gagnable après { $step }. Essayez un autre coup.
try-go-on = { $step } : jusqu’ici, tout va bien. Et ensuite ?
try-go-on-danger = Bien : après { $step }, la partie reste gagnable, mais le danger n’est pas passé. Et ensuite ?
try-keeps-win = Oui ! Après { $step }, la partie reste gagnable.
try-safer = Oui ! { $step }, c’est plus sûr.

## The proof that a game is lost

why-winnable = La partie n’est pas perdue : elle reste gagnable.
why-won = La partie n’est pas perdue : elle est gagnée.
why-stuck = La carte { $card } est bloquée pour de bon.
why-stuck-too = La carte { $card } est bloquée aussi.
why-needs-one = Pour gagner, il faut tôt ou tard jouer { $step }.
why-needs-any = Pour gagner, il faut tôt ou tard un de ces coups : { $steps }.
why-after = Si vous jouez { $step }, la carte { $card } est bloquée pour de bon.
why-after-two = Si vous jouez { $step } et plus tard { $then }, la carte { $card } est bloquée pour de bon.
why-place-gone = Elle ne peut pas aller sur { $target }, qui est sur sa fondation.
why-place-on-top = Elle ne peut pas aller sur la carte { $target }, bloquée au-dessus d’elle.
why-place-under-it = Elle ne peut pas aller sur { $target }, qui est sous elle.
why-place-under = Elle ne peut pas aller sur la carte { $target }, coincée sous { $under }.
why-no-column = Aucune colonne ne peut être vidée pour elle.
why-covered = Elle ne peut pas monter : la carte { $under } est bloquée dessus.
why-follows-under-it = Sa fondation attend d’abord { $card }, qui est sous elle.
why-follows = Sa fondation attend d’abord la carte { $card }, coincée sous { $under }.
why-all-wait = Chacune en attend donc une autre, et aucune ne peut bouger la première.
why-more-stuck = D’autres cartes sont bloquées de la même façon, et aucune ne peut bouger la première.
why-hidden-card = { $card } (face cachée en colonne { $column })
no-such-part = Cette étape n’existe pas.

## The review in the terminal and the page

plain-review-commands = Tapez at { $number } pour lire la table après ce coup, ou from { $number } pour reprendre de là. moments liste les moments clés, et accuracy les points perdus.
plain-trying = Tapez un coup, ou board pour lire cette table. done met fin à l’essai.
plain-has-undone = Tapez undone pour la liste de vos essais précédents.
key-other-move = Autre coup
key-try = Essayer { $step }
page-moments = Moments

## Puzzles

title-puzzle = Problème { $number }
title-own-puzzle = Tiré de votre partie
puzzle-goal =
    { $count ->
        [one] Retournez une carte en { $count } coup.
       *[other] Retournez une carte en { $count } coups.
    }
puzzle-right =
    { $count ->
        [one] C’est ça. Encore { $count } coup.
       *[other] C’est ça. Encore { $count } coups.
    }
puzzle-wrong =
    { $count ->
        [one] Le coup { $step } est permis, mais ne retourne aucune carte.
       *[other] Après { $step }, c’est impossible en { $count } coups.
    }
puzzle-no-verdict = Dans un problème, pas besoin de gagner la partie.
puzzle-taken-back = Réessayez à partir d’ici.
puzzle-nudge-column = Regardez la colonne { $column }. Coups restants : { $count }.
puzzle-nudge-card = Déplacez { $card }.
puzzle-nudge-move = Jouez { $step }.
puzzle-solution = La solution : { $steps }.
puzzle-solved = Résolu !
puzzle-solved-helped = Résolu, avec un coup de pouce.
puzzle-solved-second = Résolu, au deuxième essai.
puzzle-solved-late = Résolu, finalement.
puzzle-shown = Voilà la solution.
puzzle-earned =
    { $count ->
        [one] Votre classement gagne { $count } point.
       *[other] Votre classement gagne { $count } points.
    }
puzzle-cost =
    { $count ->
        [one] Votre classement perd { $count } point.
       *[other] Votre classement perd { $count } points.
    }
puzzle-miss-cost =
    { $count ->
        [one] L’erreur a coûté { $count } point.
       *[other] L’erreur a coûté { $count } points.
    }
puzzle-own = Vous avez fait une erreur ici. Trouvez un meilleur coup.
puzzle-own-again = Vous aviez aussi joué { $step } dans votre partie. Il y a mieux.
puzzle-costs =
    { $count ->
        [one] { $step } coûte environ { $count } victoire sur 100.
       *[other] { $step } coûte environ { $count } victoires sur 100.
    }
puzzle-idle = Cela ne gâche rien, mais le vrai choix reste à faire.
puzzle-own-then = Dans votre partie, vous aviez joué { $played }. Le coach joue { $better }.
puzzle-own-returns = Vous reverrez ce problème.
offer-try-again = Réessayer
offer-nudge = Coup de pouce
offer-solution = Solution
offer-next-puzzle = Autre problème
offer-own-mistake = Mes erreurs
offer-puzzle-progress = Progression
offer-leave-puzzle = Ma partie
puzzle-has-no-number = Un problème tiré de votre partie n’a pas de numéro : vous pouvez seulement le jouer.
no-puzzle = Aucun problème n’est sur la table.
no-such-puzzle = « { $text } » n’est pas un problème. Ils sont numérotés à partir de 1, comme dans puzzle:17.
no-mistake-due = Vous n’avez aucune erreur à travailler pour l’instant. Analysez une partie pour en trouver.
imported-puzzles = Leçons, résultats de problèmes et erreurs ajoutés : { $count }.
imported-no-puzzles = Attention : des résultats de problèmes, endommagés ou issus d’un Yukon plus récent, ont été ignorés.
puzzles-title = Problèmes
puzzles-intro = Retournez une carte en un minimum de coups. Vous retrouverez aussi ici les erreurs de vos parties. Celle en cours vous attendra.
puzzles-lately =
    { $count ->
        [one] Votre premier problème a fait varier votre classement de { $change }.
       *[other] Vos { $count } derniers problèmes ont fait varier votre classement de { $change }.
    } { $length ->
        [one] Vous en êtes aux problèmes en { $length } coup.
       *[other] Vous en êtes aux problèmes en { $length } coups.
    }
puzzles-rating = Classement
puzzles-best-rating = Meilleur classement
puzzles-solved = Résolus sans aide
puzzles-solved-lately = Sur les dix derniers
puzzles-mistakes-due = À travailler
puzzles-mistakes-mended = Corrigées

## Pause

paused = La partie est en pause.
key-pause = Pause
page-pause = Pause

## Someone to beat

par-pending = Le coach joue la même donne, sans regarder les cartes cachées…
par-only-you-won = Vous avez battu le coach, qui n’a pas su gagner cette donne sans regarder les cartes cachées.
par-beaten =
    { $count ->
        [one] Vous avez battu le coach, avec { $count } coup choisi contre { $par }.
       *[other] Vous avez battu le coach, avec { $count } coups choisis contre { $par }.
    }
par-matched = Égalité avec le coach. Coups choisis : { $par } partout.
par-both-won = Sans les coups automatiques, il vous en a fallu { $count }, et { $par } au coach, qui ne triche jamais.
par-coach-won =
    { $par ->
        [one] Le coach a gagné cette donne sans regarder les cartes cachées, en { $par } coup choisi.
       *[other] Le coach a gagné cette donne sans regarder les cartes cachées, en { $par } coups choisis.
    }
par-coach-lost = Le coach n’a pas su gagner cette donne sans regarder les cartes cachées.
par-both-lost = Le coach n’a pas su gagner cette donne non plus.
offer-challenge = Lancer un défi
offer-compare = Comparer
challenge-heading = Solitaire Yukon, { $title }.
challenge-friend = Votre adversaire
challenge-you = Vous
challenge-won =
    { $count ->
        [one] { $name } a gagné cette donne en { $count } coup choisi et { $time }.
       *[other] { $name } a gagné cette donne en { $count } coups choisis et { $time }.
    }
challenge-lost =
    { $count ->
        [0] { $name } a retourné toutes les cartes, mais n’a pas gagné.
        [one] { $name } a perdu cette donne, avec encore { $count } carte face cachée.
       *[other] { $name } a perdu cette donne, avec encore { $count } cartes face cachée.
    }
challenge-helped = C’était avec aide.
challenge-replay = Ce n’était pas un premier essai.
challenge-dare = Ferez-vous mieux ?
challenge-badge = Coups choisis à battre : { $count }
challenge-badge-lost = À battre : encore { $count } face cachée
challenge-waits = Vous verrez les deux parties côte à côte une fois la vôtre finie.
challenge-you-win = Vous remportez le défi.
challenge-friend-wins = { $name } remporte le défi.
challenge-draw = Le défi se termine à égalité.
challenge-you-chose = Vous avez fait de meilleurs choix.
challenge-friend-chose = { $name } a fait de meilleurs choix.
challenge-chose-alike = Vos choix se valent à peu près.
challenge-you-luckier = Vous avez eu plus de chance.
challenge-friend-luckier = { $name } a eu plus de chance.
challenge-luck-alike = Vous avez eu à peu près autant de chance.
challenge-parted = Vos parties ont divergé au coup { $number }. Vous avez joué { $ours }. { $name } a joué { $theirs }.
challenge-same-moves = Vous avez joué les mêmes coups.
challenge-one-stopped = Vous avez joué les mêmes coups jusqu’à ce qu’une des parties s’arrête.
challenge-row-result = Résultat
challenge-row-moves = Coups choisis
challenge-row-time = Temps
challenge-row-accuracy = Précision
challenge-row-help = Aide
challenge-result-won = Gagnée
# Checked.
challenge-result-lost = Perdue : { $count } face cachée, { $home } sur les fondations
challenge-aid-help = Oui
challenge-aid-replay = Un essai précédent
challenge-aid-undo = Annulations seulement
challenge-aid-none = Aucune
challenge-name = Votre nom, si vous voulez
challenge-note = Votre adversaire reçoit la même donne et votre résultat, mais pas vos coups. Les coups choisis excluent les cartes qui montent toutes seules, et « Terminer ».
challenge-title = Défi
challenge-send-back = Envoyer votre résultat
not-finished = Cette partie n’est pas finie. Gagnez-la ou abandonnez-la d’abord.
cannot-challenge = Une leçon, un problème ou une table aux cartes inconnues ne peut pas servir de défi.
not-challenged = Personne ne vous a lancé de défi sur cette partie.
own-challenge = C’est votre propre défi. Envoyez le lien à quelqu’un.
cannot-hand-over = Impossible de continuer une leçon ou un problème sur un autre appareil.
too-long-for-a-link = Cette partie est trop longue pour un lien. Enregistrez-la plutôt dans un fichier.
bad-link = Ce lien est tronqué ou endommagé : rien n’a été ouvert. Redemandez-le, et copiez-le en entier.
later-link = Ce lien vient d’une version plus récente de Yukon. Faites la mise à jour, puis rouvrez-le.
key-copy-challenge = Copier le défi
screen-challenge-prints = Collez sur la table un défi reçu pour le jouer. « yukon challenge » affiche le vôtre.
page-challenge = Lancer un défi
page-challenge-link = Le lien à envoyer
page-challenge-chart = Cartes encore face cachée, coup par coup
page-newcomer = Vous découvrez Yukon ? Cette partie vous attendra.
page-hand-over = Continuer sur un autre appareil
page-hand-over-note = Scannez ce code avec votre autre appareil, ou ouvrez-y le lien. C’est la même partie sur les deux, et elle ne compte qu’une fois. Renvoyez-la de la même façon.
page-hand-over-link = Un lien pour vos propres appareils
page-hand-over-code = Code QR du lien

## The rules

rules-title = Les règles
rules-goal = Montez les 52 cartes : chaque famille (trèfle, carreau, cœur, pique) sur sa fondation, de l’As au Roi. Seule une carte libre, sans rien dessus, peut monter, et elle ne redescend jamais.
rules-building = Une carte se pose sur une carte libre de valeur immédiatement supérieure et de l’autre couleur : un 8 rouge sur un 9 noir.
rules-building-russian = Une carte se pose seulement sur la carte immédiatement supérieure de sa famille, si celle-ci est libre : 8♥ sur 9♥.
rules-building-alaska = Une carte se pose sur la carte immédiatement supérieure ou inférieure de sa famille, si celle-ci est libre : 8♥ sur 9♥ ou sur 7♥. Un Roi peut aller sur sa Dame, et un 2 sur son As, mais jamais un Roi sur un As ni un As sur un Roi.
rules-any-card = Toute carte face visible peut bouger, même enfouie. Les cartes du dessus la suivent, dans l’ordre ou non.
rules-turning = Une carte face cachée se retourne quand vous la libérez. Un As libre monte aussitôt.
rules-turning-alaska = Une carte face cachée se retourne quand vous la libérez. Un As attend que vous le montiez, car son 2 peut d’abord avoir besoin de lui.
rules-kings = Seul un Roi, avec les cartes qu’il porte, va dans une colonne vide. Il n’y a pas de pioche.
in-short-yukon = Suites descendantes, en alternant les couleurs.
in-short-russian = Suites descendantes, dans la même famille.
in-short-alaska = Par famille, dans les deux sens. À vous de monter les As.

## The course

course-title = Leçons
course-intro = De courtes leçons, cartes sur table. Votre partie vous attendra, et rien ici ne compte dans vos statistiques.
course-complete = Vous avez fait toutes les leçons. Rejouez celles que vous voulez.
course-done = Faite
title-lesson = { $title } ({ $number } sur { $count })
no-such-lesson = La leçon « { $text } » n’existe pas. Donnez son numéro, ou l’un de ces noms : { $names }.
learn-title-building = Déplacer les cartes
learn-title-kings = Rois et fondations
learn-title-backwards = Raisonner à rebours
learn-title-purpose = Jouer avec un but
learn-title-plan = Voir plus loin
learn-title-deepest = Creuser la plus grosse pile
learn-title-rival = Qui en a le plus besoin ?
learn-title-home = Ne pas monter trop vite
learn-title-column = Une colonne peut attendre
learn-building = Une carte va sur la valeur juste au-dessus, dans l’autre couleur. Les cartes qu’elle porte la suivent.
learn-building-russian = Une carte ne va que sur la valeur juste au-dessus, dans sa famille. Les cartes qu’elle porte la suivent.
learn-building-alaska = Une carte va sur la valeur juste au-dessus ou au-dessous, dans sa famille. Les cartes qu’elle porte la suivent.
learn-building-1 = Une carte va sur la valeur juste au-dessus, dans l’autre couleur. Posez { $card } sur { $target }.
learn-building-1-russian = Au Russe, une carte ne va que sur la valeur juste au-dessus, dans sa famille. Posez { $card } sur { $target }.
learn-building-1-alaska = À l’Alaska, une carte va sur la valeur juste au-dessus ou au-dessous, dans sa famille. Posez { $card } sur { $target }.
learn-building-2 = Votre but : retourner les cartes cachées. Trouvez le coup : valeur juste au-dessus, autre couleur.
learn-building-2-russian = Votre but : retourner les cartes cachées. Trouvez le coup : valeur juste au-dessus, même famille.
learn-building-2-alaska = Votre but : retourner les cartes cachées. Trouvez le coup : cette fois, sur la valeur juste au-dessous.
learn-building-3 = Toute carte visible peut bouger, même enfouie. Celles du dessus la suivent. Déplacez { $card }.
learn-kings = Seul un Roi va dans une colonne vide. Pour gagner, montez chaque famille, de l’As au Roi.
learn-kings-1 = Seul un Roi va dans une colonne vide. Mettez-y { $card }.
learn-kings-2 = Pour gagner, montez chaque famille sur sa fondation, de l’As au Roi. À présent, montez { $card }.
learn-kings-2-alaska = Pour gagner, montez chaque famille, de l’As au Roi. Ici, même un As vous attend. Montez { $card }.
learn-kings-3 = Ici, deux coups retournent une carte. Quand vous ne voyez pas comment, demandez un indice.
learn-backwards = Choisissez une carte posée sur une carte cachée. Où pourrait-elle aller, et que faut-il déplacer d’abord ?
learn-purpose = Un coup qui n’aide pas à retourner une carte peut attendre. Cette place servira peut-être mieux à une autre carte.
learn-plan = La carte cachée la plus proche n’est pas toujours la meilleure. Cherchez un détour qui laisse plus de choix.
learn-plan-russian = Surveillez les cartes qui suivent. Une carte dans la même colonne que celle qu’il lui faut risque de ne jamais l’atteindre.
learn-plan-alaska = Le plus court chemin est souvent le mauvais. Une carte a deux places dans sa famille, et peut perdre les deux.
learn-deepest = Quand vous avez le choix, visez la colonne qui a le plus de cartes cachées.
learn-rival = Deux cartes de même valeur, rouges ou noires toutes les deux, visent les mêmes places, même cachées. Voyez laquelle en a le plus besoin.
learn-home = Une fois montée, une carte ne peut plus en recevoir. Laissez-la en jeu tant qu’une carte plus basse peut en avoir besoin.
learn-home-alaska = Une fois montée, une carte ne peut plus en recevoir. Laissez-la en jeu tant que la suivante de sa famille peut en avoir besoin.
learn-column = Ne mettez un Roi dans une colonne vide qu’avec un plan. Un autre Roi en a peut-être plus besoin.
learn-choose = Trouvez le meilleur coup.
learn-turned = Oui ! Vous avez retourné une carte.
learn-right = Oui !
learn-whole-plan = Tout le plan : { $steps }.
learn-avoided =
    { $count ->
        [one] Jouer plutôt { $step } aurait coûté environ { $count } victoire sur 100.
       *[other] Jouer plutôt { $step } aurait coûté environ { $count } victoires sur 100.
    }
learn-ready = Vous en savez assez pour jouer. Les autres leçons montrent comment gagner plus souvent.
learn-guard = C’était la dernière leçon. Voulez-vous que je vous prévienne avant une gaffe ?
learn-guard-on = C’était la dernière leçon. Je vous préviendrai avant une gaffe.
offer-next = Suivant
offer-next-lesson = Leçon suivante
offer-skip-lesson = Passer
offer-play-a-game = Jouer
offer-course = Leçons
offer-second-thought = Oui, merci

## A second thought

# Checked.
second-thought-means = Je ne regarde que les cartes visibles. Une victoire ne compte « avec aide » que si j’ai dû vous prévenir.
second-thought = Voulez-vous vraiment jouer { $step } ?
ahead-loses = Ce coup fait perdre la partie.
ahead-last-place = Ce coup prive { $card } de sa dernière place libre.
ahead-other-king = { $card } pourrait avoir besoin de cette colonne.
ahead-same-column = Ce coup laisse { $card } dans la même colonne que { $target }, la carte qu’il lui faut.
ahead-dig = Regardez d’abord la colonne { $column }.
ahead-aimless = Ce coup n’aide pas à retourner une carte.
offer-play-anyway = Je confirme

## Skill

skill = Sur 100 donnes tirées au hasard, vous en gagneriez environ { $count }. Le coach en gagne { $coach }.
skill-margin =
    { $count ->
        [one] C’est sans doute entre { $low } et { $high }, d’après vos choix dans votre dernière partie.
       *[other] C’est sans doute entre { $low } et { $high }, d’après vos choix dans vos { $count } dernières parties.
    }
skill-rising =
    { $count ->
        [one] Vous progressez : de { $before } à { $now } sur votre dernière partie.
       *[other] Vous progressez : de { $before } à { $now } sur vos { $count } dernières parties.
    }
skill-falling =
    { $count ->
        [one] Votre niveau a baissé de { $before } à { $now } sur votre dernière partie.
       *[other] Votre niveau a baissé de { $before } à { $now } sur vos { $count } dernières parties.
    }
skill-steady =
    { $count ->
        [one] Pas de changement net sur votre dernière partie.
       *[other] Pas de changement net sur vos { $count } dernières parties.
    }
skill-to-come =
    { $count ->
        [one] Encore { $count } partie, et vous verrez ici votre niveau, chance mise à part.
       *[other] Encore { $count } parties, et vous verrez ici votre niveau, chance mise à part.
    }
focus-purpose = Vous jouez souvent des coups qui pourraient attendre.
focus-plan = Vous jouez souvent sans plan, quand aucune carte ne peut être retournée tout de suite.
focus-deepest = Vous creusez souvent une petite pile, alors qu’une plus grosse est à portée.
focus-rival = Vous prenez souvent le dernier 9 noir, par exemple, à une carte qui en a plus besoin.
focus-home = Vous montez souvent une carte dont une autre a encore besoin.
focus-column = Vous remplissez souvent une colonne vide trop tôt.
focus-cost =
    { $count ->
        [0] Pour l’instant, cela vous a coûté moins d’une victoire
        [one] Cela vous a coûté environ { $count } victoire
       *[other] Cela vous a coûté environ { $count } victoires
    } { $games ->
        [one] sur votre dernière partie.
       *[other] sur vos { $games } dernières parties.
    }
focus-luck =
    { $count ->
        [0] La malchance ne vous en a coûté aucune.
        [one] La malchance vous en a coûté une.
       *[other] La malchance vous en a coûté { $count }.
    }
focus-better = Votre travail sur « { $title } » porte ses fruits. Erreurs en dix parties : { $before } avant, et { $now } depuis.
focus-no-better = Votre travail sur « { $title } » ne se voit pas encore. Erreurs en dix parties : { $before } avant, et { $now } depuis.
offer-drill = M’entraîner
stats-drill = Pour vous entraîner : yukon play drill:{ $name }
plain-drill = Pour vous entraîner, tapez drill { $name }.
plain-course = Tapez learn pour continuer, ou learn et le numéro d’une leçon.

## Settings

settings-title = Réglages
setting-auto_home = Monter les cartes quand c’est sans risque
setting-winnable_only = Donnes gagnables seulement
setting-fair = Donnes équitables seulement
# Checked.
fair-means = Une donne équitable se gagne en jouant bien d’après les cartes visibles : les indices y arrivent toujours, mais d’autres bons coups peuvent parfois perdre.
setting-difficulty = Difficulté
setting-rules = Jeu
setting-live_verdict = Dire si je peux gagner (compte comme aide)
setting-second_thought = Me prévenir avant une gaffe
setting-language = Langue
setting-english_letters = A, J, Q et K sur les cartes
setting-theme = Thème
setting-four_colour = Jeu à quatre couleurs
setting-animations = Animations
setting-ascii = Caractères simples seulement (ASCII)
setting-large_marks = Texte et cartes plus grands
setting-left_handed = Disposition pour gauchers
setting-mark_movable = Signaler les cartes qui peuvent bouger
setting-sounds = Sons
setting-haptics = Vibrations
setting-hide_clock = Masquer le chrono
setting-back = Dos des cartes
setting-felt = Tapis
value-on = Oui
value-off = Non
value-any = Peu importe
value-yukon = Yukon
value-russian = Russe
value-alaska = Alaska
value-easy = Facile
value-medium = Moyenne
value-hard = Difficile
value-auto = Automatique
value-dark = Sombre
value-light = Clair
value-mountains = Montagnes
value-aurora = Aurore
value-lattice = Croisillons
value-plain = Uni
value-green = Vert
value-blue = Bleu
value-wine = Bordeaux
value-slate = Ardoise

## Statistics

stats-title = Statistiques
stats-played = Jouées
stats-won = Gagnées
stats-won-without-help = Gagnées sans aide
stats-won-with-help = Gagnées avec aide
stats-lost = Perdues
stats-streak = Série en cours
stats-best-streak = Meilleure série
stats-best-time = Meilleur temps
stats-fewest-moves = Minimum de coups
stats-win-rate = Taux de victoire
stats-unfinished = Inachevées
stats-best-time-without-help = Meilleur temps sans aide
stats-fewest-moves-without-help = Minimum de coups sans aide
stats-played-elsewhere = Jouées dans d’autres programmes
stats-won-without-undo = Gagnées sans annuler
stats-accuracy = Précision
stats-won-easy = Donnes faciles gagnées
stats-won-medium = Donnes moyennes gagnées
stats-won-hard = Donnes difficiles gagnées
won-of-played = { $won } sur { $played }
accuracy = Précision { $accuracy }
stats-tally = Victoires : { $won } sur { $played }. Série : { $streak }.
stats-new-best-time = C’est votre meilleur temps.
percent = { $share } %
stats-played-in-kpat = Jouées dans KPat
stats-headline =
    { $won ->
        [one] Vous avez gagné { $won } partie sur { $played }.
       *[other] Vous avez gagné { $won } parties sur { $played }.
    }
stats-trend = Vous en avez gagné { $won } sur les { $games } dernières, et { $before } sur les { $games } précédentes.
stats-empty = Aucune partie finie pour l’instant.
stats-other-games = Autres jeux joués : { $games }. Pour les voir : yukon stats --rules { $example }
stats-period =
    { $count ->
        [one] Parties par jour
       *[other] Parties par période de { $count } jours
    }
history-title = Parties passées
result-won = Gagnée
result-lost = Perdue
result-unfinished = Inachevée
stats-in-period =
    { $won ->
        [one] À partir du { $date } : { $won } victoire sur { $played }, dont { $helped } avec aide.
       *[other] À partir du { $date } : { $won } victoires sur { $played }, dont { $helped } avec aide.
    }

## The command line

cannot-open = Impossible de lire { $place } : { $cause }.
change-not-saved = La modification n’a pas pu être enregistrée.
give-up-which = Vous ne pouvez abandonner que vos propres parties : celle en cours, ou past:N dans « yukon history ».
unfinished-none = Vous n’avez aucune partie inachevée.
needs-terminal = Le jeu en plein écran demande un terminal. Pour les redirections et les lecteurs d’écran, utilisez : yukon play --plain
survey-counts = Donnes : { $deals }. Gagnées : { $won }. Perdues : { $lost }. Inconnues : { $unknown }.
survey-share = Part gagnée : { $share } % (intervalle à 95 % : de { $low } % à { $high } %).
survey-proofs = Verdicts avec preuve vérifiée : { $certified }. Preuves refusées : { $uncertified }.
survey-uncertified = La preuve de la donne { $deal } a été refusée : son verdict compte comme inconnu.
proof-holds = { $name } { $verdict } : la preuve est valide.
proof-none = Le verdict est inconnu : aucune preuve n’a été écrite. Essayez d’augmenter --nodes ou --memory.
proof-cannot-write = Impossible d’écrire { $place } : { $cause }.
proof-would-replace-game = { $place } est la partie elle-même. Choisissez un autre fichier pour la preuve.
proof-too-large = Ce fichier dépasse { $megabytes } Mo, la limite pour une preuve.
proof-not-a-proof = Ce n’est pas une preuve. Pour en écrire une : yukon solve GAME --proof FILE
proof-unsupported = Cette preuve est dans un format plus récent, ou suit d’autres règles.
proof-other-game = Cette preuve concerne le jeu { $theirs }, mais le jeu est ici { $ours }.
proof-cut = La preuve est tronquée : sa dernière ligne n’est pas « End ».
proof-other-position = Cette preuve concerne une autre position.
proof-unreadable = La ligne { $line } de la preuve est illisible.
proof-illegal-move = Le coup de la ligne { $line } de la preuve n’est pas permis.
proof-does-not-follow = L’affirmation de la ligne { $line } de la preuve ne découle pas de ce qui précède.
proof-no-conclusion = La preuve s’arrête avant son verdict.
typed-no-lines = Vous n’avez encore joué aucun coup.

## The plain dialogue

plain-welcome = Tapez un coup, comme 8h 9s, ou help. Chaque colonne est lue à partir de sa carte la plus enfouie.
plain-help =
    Pour déplacer : 8h 9s pose le 8 de cœur sur le 9 de pique. kd e met un Roi dans une colonne vide. 2c f monte une carte. 8h seul joue son unique coup. 2 4 déplace de la colonne 2 à la colonne 4. On tape les lettres anglaises : j Valet, q Dame, k Roi, a As, et c trèfle, d carreau, h cœur, s pique.
    Pour regarder : board. Un chiffre de 1 à 7 lit cette colonne. home lit les fondations. moves liste vos coups. where 8h dit où cette carte pourrait aller. status. rules.
    Pour jouer : undo, redo, restart, finish, pause, quit. Chaque coup est enregistré. Tapez lines pour vos essais précédents.
    À deux : challenge et votre nom donne une partie finie sous forme de texte à envoyer. Collez un défi pour le jouer, puis tapez compare.
    Pour abandonner cette partie : new, deal 172, yukon, russian, alaska, ou simplement give up. Pour la garder pour plus tard : daily ou paste. back revient à votre dernière partie, et unfinished liste les autres.
    Pour un conseil d’après les cartes visibles : nudge dit où regarder, hint donne le coup, et plan toutes ses étapes. play le joue.
    Pour apprendre : learn poursuit les leçons, et lessons en donne la liste.
    Ces commandes jettent un coup d’œil aux cartes cachées, et une victoire comptera donc « avec aide » : verdict dit si vous pouvez encore gagner, et sinon why dit pourquoi. rewind revient là où vous le pouviez. solution montre comment gagner. review trouve le coup perdant.
    Après une analyse : try, watch, moments, accuracy, undone pour les essais annulés, reason, at 5, from 5 et face up.
    Pour un problème, sans toucher à cette partie : puzzle, puzzle 17 ou puzzle mine. puzzles lit votre progression.
    À une vraie table : paste prend ses cartes, et demande chacune de celles que vous retournez. correct, ou correct 7h, corrige une carte erronée. coach donne un indice après chaque coup, jusqu’à coach off.
    Et aussi : stats, calendar, share, history, record, settings. Pour changer un réglage : set difficulty easy.
plain-puzzles = Tapez puzzle pour le suivant, puzzle 17 pour celui-là, ou puzzle mine pour une de vos erreurs.
plain-unknown = « { $text } » n’est ni un coup ni une commande. Tapez help pour la liste.
plain-home = Fondations : { $cards }.
plain-not-offered = Ce n’est pas possible pour l’instant. Tapez help pour la liste.
plain-nothing-home = Aucune carte n’est montée.
plain-column =
    { $count ->
        [0] Colonne { $column } : { $cards }.
        [one] Colonne { $column } : { $count } carte cachée, puis { $cards }.
       *[other] Colonne { $column } : { $count } cartes cachées, puis { $cards }.
    }
plain-empty-column = Colonne { $column } : vide.
plain-move-count =
    { $count ->
        [0] Vous n’avez aucun coup possible.
        [one] Vous avez un coup possible.
       *[other] Vous avez { $count } coups possibles.
    }
plain-status = { $title }. Coups : { $count }. Temps : { $time }.
plain-mark = Cette partie porte la mention : { $mark }.
plain-offers =
    { $count ->
        [0] Tapez { $last }.
       *[other] Tapez { $others } ou { $last }.
    }
plain-no-hint = Il n’y a pas d’indice à jouer. Tapez hint pour en avoir un.
plain-confirm = Abandonner cette partie ? Elle comptera comme une défaite, sauf si vous y revenez et gagnez. Tapez yes ou no.
plain-kept = Votre partie continue.
plain-name-the-card = Tapez la carte, par exemple 7h. Tapez which pour les cartes possibles, ou cancel.
plain-not-listed = Si votre carte figure ailleurs sur la table, tapez correct.
plain-may-be = Cartes possibles : { $cards }.
plain-cancelled = Rien n’a changé.
plain-pasting = Collez la partie, et terminez par une ligne vide.
plain-showing = Appuyez sur Entrée ou tapez next à chaque coup, et stop pour reprendre la main.
plain-moments-commands = Tapez moment et son numéro pour y aller.
plain-undone-commands = Tapez undone et le numéro d’un essai pour l’analyser. review revient à la partie actuelle.
plain-no-undone = Vous n’avez rien annulé.
plain-no-review = Tapez d’abord review.
plain-no-such-row = Rien ne porte ce numéro dans l’analyse. Tapez moments ou undone pour les listes.
plain-face-down = Face cachée en colonne { $column } : { $cards }.
plain-none-face-down = Aucune carte n’est face cachée.
plain-unknown-card = une carte inconnue
plain-history-commands = Tapez review ou open, et le numéro d’une partie.
plain-unfinished-commands = Tapez continue ou give up, et le numéro d’une partie.
plain-lines-commands = Tapez line et un numéro pour aller à la fin de cet essai.
plain-no-such-line = Cet essai n’existe pas. Tapez lines pour la liste.
plain-more = Tapez more pour la suite.
plain-no-more = Il n’y a plus rien à lire.

## The full-screen game

key-undo = Annuler
key-redo = Rétablir
key-restart = Recommencer
key-lines = Essais précédents
key-lines-short = Essais
key-go-to-line = Y aller
key-finish = Terminer
key-hint = Indice
key-verdict = Encore gagnable ?
key-verdict-short = Gagnable ?
key-rewind = Rembobiner
key-solution = La solution
key-review = Analyse
key-new = Nouvelle donne
key-daily = Donne du jour
key-choose-game = Choisir un jeu
key-next-game = Jeu suivant
key-go-to = Aller à une donne
key-last-game = Partie d’avant
key-unfinished = Parties inachevées
key-help = Aide
key-menu = Menu
key-quit = Quitter
key-close = Fermer
key-choose = Choisir
key-change = Modifier
key-leave = La quitter
key-stay = Continuer
key-give-up = Abandonner
key-deal = Distribuer
key-earlier = Avant
key-later = Après
key-moments = Moments
key-play = Jouer
key-cancel = Retour
key-name-card = Cette carte
key-correct = Carte erronée
key-earlier-card = Une carte d’avant
key-not-listed = Ma carte n’y est pas
key-coach = Coach
key-stop-coach = Arrêter le coach
screen-welcome = Toute carte visible peut bouger, et celles du dessus la suivent. Cliquez, glissez, utilisez les flèches ou tapez un coup comme 8h 9s. Touche ! pour les leçons.
screen-typed-q = Encore q pour quitter, ou c, d, h ou s pour une Dame.
screen-thinking = Je réfléchis...
screen-too-small = Cette fenêtre est trop petite. Yukon demande { $needs }, et elle fait { $has }.
screen-moves = Coups { $count }
screen-time = Temps { $time }
screen-time-paused = Pause { $time }
screen-setting-bell = Bip en cas de coup refusé ou de victoire
screen-peeks = coup d’œil aux cartes cachées
screen-more = suite
screen-help-title = Comment jouer
screen-help-moving = Déplacer une carte
screen-help-mouse = Souris : glissez-la, ou cliquez dessus puis sur sa place. Un clic joue son unique coup. Un clic droit montre seulement où elle peut aller.
screen-help-arrows = Flèches : Entrée prend et pose. Tab trouve une carte qui peut bouger.
screen-help-typing = Saisie : 8h 9s, kd e (vide), 2c f (fondation), 8h ou 2 4 (colonnes), puis Entrée. Lettres anglaises : j, q, k, a (V, D, R, A) et c, d, h, s (trèfle, carreau, cœur, pique).
screen-help-marks = Signes : ● en main, ◄ va ici, ○ à libérer d’abord, • nouvelle, → jouable.
screen-help-advice = Conseils : ▼ creuser ici, 2→ coup 2, ◄2 sa place, ! à voir, ↓ face cachée.
screen-help-keys = Touches
screen-leave-title = Quitter cette partie ?
screen-give-up-title = Abandonner cette partie ?
screen-leave = Elle comptera comme une défaite, sauf si vous y revenez et gagnez. Elle reste dans vos parties passées.
screen-go-to = Tapez un numéro comme 172 (celui de KPat), ou pysol:32001, russian:172, alaska:172 ou daily:2026-12-25.
screen-which-card = Quelle carte ?
screen-won-title = Bien joué

## The browser game: starting it

page-serving = Le jeu reste à cette adresse jusqu’à ce que vous appuyiez sur Ctrl-C. Chaque coup est enregistré.
page-no-browser = Aucun navigateur ne s’est ouvert. Ouvrez l’adresse vous-même.
page-port-taken = Le port { $port } est pris. Si Yukon est déjà lancé, ouvrez http://127.0.0.1:{ $port }/ dans un navigateur. Sinon, utilisez --port 0 pour en trouver un libre.
page-cannot-listen = Impossible d’utiliser le port { $port } : { $cause }. Choisissez-en un autre avec --port.
page-no-key = Ce navigateur a besoin de la clé de Yukon. Lancez « yukon web », et ouvrez l’adresse affichée, clé comprise.
page-key-not-kept = Impossible de garder la clé dans { $place } : { $cause }. L’adresse sera différente la prochaine fois.
page-stopped-unsaved = Yukon s’est arrêté avant d’avoir pu enregistrer vos derniers coups.
page-server-gone = Yukon ne répond pas. Votre partie est enregistrée : relancez « yukon web », et continuez.
page-engine-failed = Une erreur s’est produite. Votre partie est enregistrée : rechargez la page pour continuer.
page-storage-failed = Ce navigateur n’enregistre pas vos parties : son stockage est plein, désactivé ou ne répond pas. Vous pouvez continuer, et garder une copie dans « Partage et fichiers ».
page-update-ready = Une nouvelle version est prête. Votre partie reste telle quelle.
page-update-waits = Une nouvelle version est prête. Vous pourrez l’installer une fois vos coups enregistrés.
page-storage-later = Un Yukon plus récent détient vos parties : celui-ci ne peut pas enregistrer. Enregistrez une copie, puis fermez les onglets de Yukon et rouvrez-le.
page-update = Mettre à jour
page-not-answering = Yukon ne répond pas encore. Ce que vous avez fait sera joué dès qu’il répondra.
page-reload = Recharger

## The browser game: buttons

page-new = Nouvelle
page-undo = Annuler
page-redo = Rétablir
page-hint = Indice
page-verdict = Gagnable ?
page-menu = Menu
page-rewind = Rembobiner
page-why = Pourquoi est-ce perdu ?
page-show-me = La solution
page-finish = Terminer
page-restart = Recommencer
page-review = Analyse
page-learn = Leçons
page-puzzles = Problèmes
page-statistics = Statistiques
page-lines = Essais précédents
page-unfinished = Parties inachevées
page-share = Partage et fichiers
page-settings = Réglages
page-help = Comment jouer
page-this-game = Cette partie
page-go-to = Aller à
page-streak = Série : { $count }
page-daily-won = Donne du jour gagnée
page-close = Fermer
page-dismiss = Masquer
page-next-move = Coup suivant
page-previous-move = Coup précédent

## The browser game: the table

page-moves = Coups : { $count }
page-won = Gagné !
page-thinking = Je réfléchis…
page-which-card = Quelle carte avez-vous retournée ?
page-not-that-card = Ce n’est pas { $card } ?
page-correct-table = Modifier la table
page-correct = Corriger une carte
page-correct-another = Ou corriger une autre carte
page-coach = Lancer le coach
page-stop-coach = Arrêter le coach
page-edits-wait = Finir de modifier la table

## The browser game: screen readers

page-table = Table de jeu
page-table-help = Les flèches passent d’une carte à l’autre. Entrée joue le meilleur coup d’une carte. Espace prend une carte. T lit la table. Le point d’interrogation liste toutes les touches.
page-column =
    { $hidden ->
        [one] Colonne { $column }, { $hidden } carte cachée
       *[other] Colonne { $column }, { $hidden } cartes cachées
    }
page-column-empty = Colonne { $column }, vide
page-foundations = Fondations
page-foundation = Fondation, jusqu’à { $card }
page-foundation-empty = Fondation, attend { $card }
page-card-load =
    { $count ->
        [one] { $count } carte dessus
       *[other] { $count } cartes dessus
    }
page-card-uncovered = libre
page-card-movable = peut bouger
page-picked-up = Vous tenez { $card }. Choisissez une colonne, ou F pour la fondation.
page-no-such-column = Les colonnes vont de 1 à 7. F monte la carte, et Échap la repose.

## The browser game: the lesson

page-lesson-keys = Au clavier : Entrée joue la carte éclairée, et les flèches passent d’une carte à l’autre.
page-lesson = Apprendre en jouant

## The browser game: a new game

page-new-game = Nouvelle partie
page-leaving-loses = La partie en cours comptera comme une défaite, sauf si vous y revenez et gagnez.
page-fresh-deal = Distribuer
page-daily-deal = Donne du jour
page-from-deal = Numéro de donne
page-any-deal = Au hasard, ou par ex. 172
page-from-elsewhere = Depuis un fichier ou un texte
page-from-text = Une table ou une partie, en texte
page-start = Commencer

## The browser game: a real table

page-real-table = À une vraie table
page-editor-how = Touchez une valeur, puis une famille. La carte la plus enfouie d’abord.
page-editor-keys = Tapez 8H ou 10S, en lettres anglaises : J, Q, K, A et C (trèfle), D (carreau), H (cœur), S (pique). Les flèches déplacent, Retour arrière efface, + et - comptent les cartes cachées, et Entrée lance la partie.
page-editor-to-go = Encore { $count }
page-editor-whole = Les 52 cartes
page-editor-clear = Tout effacer
page-editor-as-it-lies = La table actuelle. Touchez une carte.
page-editor-new = Nouvelle table
page-editor-discard = Ne pas garder
page-editor-kept = Vos modifications sont enregistrées. Elles compteront quand vous appuierez sur « Continuer ».
page-editor-play-on = Continuer
page-editor-in-play = Cela lance une autre partie.
page-editor-erase = Effacer
page-editor-rank-first = Choisissez d’abord une valeur
page-editor-place = Colonne { $column }, carte { $number }
page-editor-add = Ajouter une carte à la colonne { $column }
page-editor-home = Touchez la valeur de la plus haute carte de cette fondation.
page-editor-home-C = Fondation de trèfle
page-editor-home-D = Fondation de carreau
page-editor-home-H = Fondation de cœur
page-editor-home-S = Fondation de pique
page-editor-down = face cachée
page-editor-down-minus = Une carte cachée de moins, colonne { $column }
page-editor-down-plus = Une carte cachée de plus, colonne { $column }
page-editor-up = face visible
page-editor-up-minus = Une carte visible de moins, colonne { $column }
page-editor-up-plus = Une carte visible de plus, colonne { $column }
page-editor-taken = { $card } est déjà en colonne { $column }.
page-editor-at-home = { $card } est déjà sur sa fondation.
page-editor-bring = La mettre ici
page-editor-doubled = { $card } est à la fois sur sa fondation et dans une colonne.
page-editor-too-few = Cela en fait { $count } sur 52. Saisissez les autres cartes, ou vérifiez combien sont face cachée et sur les fondations.
page-editor-too-many = Cela en fait { $count }, or un jeu a 52 cartes. Vérifiez combien sont face cachée dans chaque colonne.
page-editor-bare = La colonne { $column } n’a aucune carte face visible. Retournez celle du dessus, et saisissez-la.
page-editor-ace = L’As de la colonne { $column } monte aussitôt. Mettez-le sur sa fondation, et saisissez la carte qui était dessous.

## The browser game: links and files

page-links = Liens
page-files = Fichiers
page-link-deal = Cette donne, depuis le début
page-link-game = Cette partie, avec vos coups
page-copy = Copier
page-send = Partager
page-copied = Copié.
page-copy-by-hand = Le texte est sélectionné : il ne reste qu’à le copier.
page-export = Enregistrer un fichier
page-export-record = Relevé de partie
page-export-board = La table en texte
page-export-kpat = Partie pour KPat
page-export-history = Toutes mes parties
page-import = Importer des parties
page-open-file = Ouvrir un fichier
page-open-file-note = Ouvrez un fichier de Yukon, KPat ou PySolFC, ou déposez-le sur la table. Il peut contenir des parties ou des statistiques.
page-file-unreadable = Le fichier « { $name } » n’a pas pu être lu.

## The browser game: on a phone

page-may-be-cleared = Ce navigateur peut effacer vos parties après une longue absence. Installez Yukon, ou enregistrez une copie.
page-starts-empty = Vous avez joué dans Safari ? Ses parties n’arrivent pas ici toutes seules.
page-save-copy = Enregistrer une copie
page-install = Installer
page-install-why = Une fois installé, Yukon s’ouvre comme une appli, et vos parties sont bien plus à l’abri.
page-install-by-menu = Cherchez « Installer » ou « Ajouter à l’écran d’accueil » dans le menu du navigateur. S’il n’y a ni l’un ni l’autre, enregistrez une copie de temps en temps.
page-iphone = Sur iPhone ou iPad
page-iphone-copy = Copiez vos parties avec le bouton ci-dessous, car l’appli n’en a aucune au départ.
page-iphone-add = Touchez le bouton Partager du navigateur, puis « Sur l’écran d’accueil ».
page-iphone-paste = Ouvrez Yukon depuis l’écran d’accueil, et collez vos parties dans « Partage et fichiers ».
page-copy-games = Copier mes parties
page-paste-games = Coller mes parties
page-paste-note = Dans Safari, choisissez « Partage et fichiers », « Installer », « Copier mes parties ». Puis collez-les ici.
page-no-clipboard = Le presse-papiers n’a pas fonctionné. Enregistrez plutôt un fichier.

## The browser game: settings, statistics and the review

page-settings-play = Jeu
page-game-is-next = Cela s’appliquera à votre prochaine donne.
page-settings-look = Apparence
page-over-time = Au fil du temps
page-all-figures = Tous les chiffres
page-more-games = Voir plus
page-unfinished-note = Aucune ne compte comme une défaite, sauf si vous l’abandonnez.
page-given-up-note = Gagnez-en une, et elle comptera finalement comme une victoire.
page-give-up-question = La compter comme une défaite ?
page-keep-game = La garder
page-lines-note = Quand vous annulez et jouez autre chose, votre essai précédent est gardé ici.
page-go-to-line = Y aller

## The browser game: help

page-controls = Déplacer les cartes
page-controls-pointer = Touchez une carte pour jouer son meilleur coup, ou faites-la glisser. Vous pouvez aussi faire un appui long ou un clic droit dessus, puis toucher sa destination.
page-controls-lights = Quand vous tenez une carte, le vert montre où elle peut aller. Les pointillés bleus montrent une carte à libérer d’abord.
page-licences = Licences
page-keys = Touches
page-keys-review = Dans une analyse, ← et → parcourent les coups, et F met toute la table face visible.
page-key-arrows = Passer d’une carte à l’autre
page-key-enter = Jouer le meilleur coup de la carte
page-key-space = Prendre une carte, ou la poser sur cette colonne
page-key-column = Aller à une colonne, ou y poser la carte
page-key-home = Monter la carte sur sa fondation
page-key-escape = Reposer la carte
page-key-read-column = Lire la colonne avec un lecteur d’écran
page-key-read-table = Lire la table avec un lecteur d’écran
