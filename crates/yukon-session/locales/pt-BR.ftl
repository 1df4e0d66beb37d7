### Brazilian Portuguese. Model-translated from en.ftl; awaits a native speaker.
### The player is "você". A card blank takes no article or adjective, since cards differ in gender.
### [one] also covers 0, so it prints the number, and [0] gives the usual plural where a count can be zero.
### The plural category "many" (whole millions) reads the same as "other", so it is left to the default.
###
### foundation, home: fundação          column: coluna                table: mesa
### deal: distribuição                  a game played: partida        Yukon, Russian or Alaska: jogo
### face down, face up: fechada, aberta                               turn over: virar
### uncovered: livre                    move: jogada                  own moves: jogadas manuais
### suits: paus, ouros, copas, espadas                                Ás, Valete, Dama, Rei (A J Q K)
### the coach: o treinador              hint: dica                    nudge: empurrãozinho
### peek: espiar                        helped: com ajuda             fair: justa
### daily: partida diária               streak: sequência             challenge: desafio
### try: tentativa                      review: análise               puzzle: enigma
### give up: desistir                   accuracy: precisão            rating: pontuação
### "New deal" on a button is "Nova partida", for room, and "Today's deal" is "Jogo de hoje".
### "Diária" alone suggests a hotel's daily rate, so it stands alone only in titles that lack room.

language-name = Português (Brasil)
language-note = As traduções são automáticas, feitas por um modelo, e aguardam a revisão de falantes nativos.
list = { $first }, { $second }
sentences = { $first } { $second }

## Cards and moves

card-letters = A J Q K
rank-name =
    { $rank ->
        [1] Ás
        [11] Valete
        [12] Dama
        [13] Rei
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] { $rank } de paus
        [D] { $rank } de ouros
        [H] { $rank } de copas
       *[S] { $rank } de espadas
    }
step-onto = { $card } sobre { $target }
step-empty = { $card } para uma coluna vazia
step-column = { $card } para a coluna { $column }
step-home = { $card } para a fundação

## What happened

title-deal = Distribuição { $deal }
title-daily = Diária de { $date } (distribuição { $deal })
title-board = Sua própria mesa
title-of-game = { $game }: { $title }
title-daily-short = Diária, { $date }
move-count =
    { $count ->
        [0] 0 jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }, após { $count } jogada.
       *[other] { $title }, após { $count } jogadas.
    }
moved =
    { $count ->
        [0] { $step }.
        [one] { $step }, com { $count } carta em cima.
       *[other] { $step }, com { $count } cartas em cima.
    }
turned-up = Você virou { $card } na coluna { $column }.
went-home =
    { $count ->
        [one] { $cards } vai para a fundação.
       *[other] { $cards } vão para as fundações.
    }
many-went-home =
    { $count ->
        [one] { $count } carta vai para a fundação.
       *[other] { $count } cartas vão para as fundações.
    }
undone = Jogada desfeita: { $step }.
put-back = { $card } voltou ao lugar.
restarted = De volta ao início. Use Refazer para recuperar suas jogadas.
won =
    { $count ->
        [one] Você ganhou com { $count } jogada, em { $time }.
       *[other] Você ganhou com { $count } jogadas, em { $time }.
    }
stuck-no-moves = Não há mais jogadas. Desfaça ou comece uma nova partida.
stuck-shuttling = Não há como avançar: as cartas só vão e voltam. Desfaça ou comece uma nova partida.
can-finish = Daqui em diante é automático.
given-up = { $title } agora conta como derrota, a menos que você volte e ganhe.
stuck-as-dealt = Nesta distribuição não há como avançar desde o início. Tente outra.

## Earlier tries

line-in-play = Na mesa agora.
line-branch = A partir da jogada { $number }: { $step }.
line-then = Depois, jogada { $number }: { $step }.
line-reach =
    { $count ->
        [0] 0 jogadas,
        [one] { $count } jogada,
       *[other] { $count } jogadas,
    } { $hidden ->
        [0] nenhuma carta fechada.
        [one] { $hidden } carta fechada.
       *[other] { $hidden } cartas fechadas.
    }
line-named = Você informou { $card } na jogada { $number }.
line-renames = Nesta tentativa você informou { $card } em vez de { $other }.
line-won =
    { $count ->
        [one] Vitória em { $count } jogada.
       *[other] Vitória em { $count } jogadas.
    }
went-to-line =
    { $count ->
        [0] Aqui está essa tentativa, ainda sem jogadas.
        [one] Aqui está essa tentativa, após { $count } jogada.
       *[other] Aqui está essa tentativa, após { $count } jogadas.
    }

## What stands, and what is offered

arrived-resumed = Aqui está a partida, como você deixou.
arrived-left = Sua última partida está salva.
arrived-gave-up = Sua última partida conta como derrota, a menos que você volte e ganhe.
arrived-elsewhere =
    { $count ->
        [0] { $title } está em andamento no seu outro dispositivo.
        [one] { $title } está em andamento no seu outro dispositivo, com { $count } jogada.
       *[other] { $title } está em andamento no seu outro dispositivo, com { $count } jogadas.
    }
showing = Jogada { $number } de { $count }: { $step }
sign-winnable = Dá para ganhar
sign-unwinnable = Não dá para ganhar
sign-unknown = Não sei dizer
sign-thinking = Pensando…
badge-not-counted = Não conta
badge-replay = Repetida
badge-given-up = Desistência
offer-play-hint = Jogar essa
offer-show-move = Ver a jogada
offer-show-plan = Plano completo
offer-earlier = Anterior
offer-later = Próximo passo
offer-show-me = Ver solução
offer-peek = Espiar
offer-pause = Pausar
offer-go-on = Seguir
offer-next-move = Próxima jogada
offer-stop = Parar
offer-rewind = Voltar atrás
offer-why = Por quê?
offer-why-next = Próximo
offer-undo = Desfazer
offer-restart = Reiniciar
offer-new = Nova partida
offer-review = Analisar
offer-finish = Concluir
offer-back = Última partida
offer-afresh = Do zero
offer-continue = Continuar
offer-give-up = Desistir
offer-coach = Manter dicas

## Where a card can go

needs-host =
    { $colour ->
        [red]
            { $number ->
                [12] { $card } precisa de uma { $rank } vermelha.
               *[other] { $card } precisa de um { $rank } vermelho.
            }
       *[black]
            { $number ->
                [12] { $card } precisa de uma { $rank } preta.
               *[other] { $card } precisa de um { $rank } preto.
            }
    }
needs-empty-column = { $card } precisa de uma coluna vazia.
needs-card = { $card } precisa de { $target }.
needs-either = { $card } precisa de { $first } ou { $second }.
needs-card-or-column = { $card } precisa de { $target } ou de uma coluna vazia.
king-is-settled = { $card } já tem sua própria coluna.
can-go-home = { $card } pode ir para a fundação.
column-is-empty = Há uma coluna vazia.
host-free = { $card } está livre na coluna { $column }.
host-buried =
    { $count ->
        [one] { $card } está embaixo de { $count } carta na coluna { $column }.
       *[other] { $card } está embaixo de { $count } cartas na coluna { $column }.
    }
host-same-column = { $card } está na mesma coluna.
hosts-face-down =
    { $count ->
        [one] A outra carta ainda está fechada.
       *[other] As duas cartas ainda estão fechadas.
    }
host-home = { $card } está na fundação.
host-face-down = A carta { $card } ainda está fechada.

## Refusals

refusal-face-down = A carta { $card } não está aberta.
refusal-already-home = { $card } está na fundação e não pode voltar.
refusal-covered = { $card } tem cartas em cima.
refusal-same-column = { $card } já está nessa coluna.
refusal-not-a-king = Só um Rei vai para uma coluna vazia.
refusal-no-empty-column = Não há coluna vazia.
refusal-not-next = { $first } precisa ir para a fundação antes de { $card }.
refusal-card-has-no-move = { $card } não tem para onde ir.
refusal-several-moves = { $card } pode ir para mais de um lugar.
refusal-choices = Escolha uma: { $moves }.
refusal-empty-column = A coluna { $column } está vazia.
refusal-none-fits = Nenhuma carta aberta da coluna { $column } vai sobre { $target }.
refusal-no-king = Só um Rei vai para uma coluna vazia, e não há nenhum à vista na coluna { $column }.
refusal-several-fit = Mais de uma carta da coluna { $column } pode ir para lá.
refusal-unknown-card = Vire a carta da coluna { $column }. Qual é?
not-turned-up = A nova carta não pode ser { $card }.
turns-up-next = { $card } vai para a fundação. Vire a próxima carta da coluna { $column }. Qual é?
turned-up-instead = Se não era { $card }, qual era a carta da coluna { $column }?
seen-in-column = Essa carta está aberta na coluna { $column }.
seen-at-home = Essa carta já está na fundação.
nothing-named = Você ainda não informou nenhuma carta nesta partida.
correct-in-text = Para trocar uma carta que veio com a partida, corrija o texto da partida e abra de novo.
turns-up-under = Leve também { $cards } para a fundação e vire a carta da coluna { $column }. Qual é?
mend-which = Então uma carta anterior deve estar errada. Que carta você acabou de virar?
mend-in-column = Tenho { $card } na coluna { $column }. Que carta está lá de verdade?
mend-at-home = Tenho { $card } em uma fundação. Que carta foi para lá de verdade?
mend-seen = { $card } não pode estar ali.
mend-not-at-home = Com { $card } em vez de { $wrong }, fica um buraco em uma fundação. Desfaça até { $wrong } voltar para a coluna e corrija lá.
mend-unplayed = A jogada { $step } não é permitida, então não foi feita.
real-moves = Mova também suas cartas reais: { $steps }.
real-moves-back = Se você moveu suas cartas reais, ponha-as de volta: { $steps }.
real-home = { $cards } para as fundações
real-face-down = { $card } com a face para baixo
real-as-shown = Arrume suas cartas reais como aparecem aqui.
real-game-over = A partida acabou: não há como avançar.
coach-started = O treinador acompanha você, então uma vitória contará como “com ajuda”.
coach-stopped = O treinador parou. Peça uma dica para ele voltar.
coach-needs-real-table = O treinador só acompanha você em uma mesa real. Aqui, peça uma dica.
table-untitled = Esta mesa será jogada como Yukon. Para jogar como { $game }, acrescente “Rules: { $game }” acima dela.
not-named = Você não informou { $card }. Você informou { $cards }.
corrected = { $card } fica no lugar de { $wrong }.
corrected-taking-back =
    { $count ->
        [one] { $count } jogada posterior não serve mais e foi desfeita.
       *[other] { $count } jogadas posteriores não servem mais e foram desfeitas.
    }
nothing-to-undo = Não há nada para desfazer.
nothing-to-redo = Não há nada para refazer.
cannot-finish = Ainda é cedo para concluir automaticamente.
no-game = Ainda não há partida. Comece uma primeiro.
no-such-game = Essa partida não existe.
no-such-rules = Não existe o jogo “{ $text }”. Escolha um destes: { $names }.
not-in-kpat = O KPat não tem Paciência { $game }. Em vez disso, salve um registro da partida.
no-such-line = Essa tentativa não existe nesta partida.
nothing-to-give-up = Você só pode desistir de uma partida inacabada.
no-earlier-game = Não há partida anterior para retomar.
no-such-move = A partida só vai até a jogada { $count }.
one-source = Informe só um destes: “deal”, “text” ou “data”.
bad-request = Isso não é uma requisição: { $cause }.
unknown-field = Este comando não tem o campo “{ $name }”, que foi ignorado.
no-first-part = O envio do arquivo foi interrompido. Comece de novo.
bad-setting = “{ $name }” aceita um destes valores: { $values }.
no-such-setting = Não existe a configuração “{ $name }”. As configurações são: { $names }.
outdated = As cartas mudaram de lugar antes de a resposta ficar pronta.

## Other windows and storage

stale = Outra janela alterou esta partida, então essa jogada não foi feita. Ela está assim agora.
caught-up = Outra janela alterou esta partida. Ela está assim agora.
cannot-save = Aviso: não foi possível salvar ({ $cause }). Você pode seguir jogando, mas as novas jogadas serão perdidas ao sair. O arquivo é { $place }
cannot-read = Aviso: não foi possível ler { $place } ({ $cause }). Ele fica como está, e você pode seguir jogando.
saving-again = Já dá para salvar de novo, e nada se perdeu.
saving-aside = Suas jogadas estão indo para uma cópia reserva, pois o arquivo desta partida está ocupado ou não pode ser usado. Nada se perde: os dois serão unidos depois.
later-release = Aviso: um Yukon mais recente gravou { $place }. O arquivo fica como está.
file-gone = Aviso: o arquivo da sua última partida sumiu: { $place }
damaged = Aviso: um arquivo danificado foi posto de lado. Ele está guardado como { $place }
damaged-recovered =
    { $count ->
        [0] Aviso: uma partida salva estava danificada, e só o início foi recuperado. O arquivo está guardado como { $place }
        [one] Aviso: uma partida salva estava danificada, e { $count } jogada foi recuperada. O arquivo está guardado como { $place }
       *[other] Aviso: uma partida salva estava danificada, e { $count } jogadas foram recuperadas. O arquivo está guardado como { $place }
    }

## Faults in text

on-line = linha { $line }:
fault-too-large = É grande demais: o limite é de 16 MB.
fault-too-many-moves = Há jogadas demais: o limite é de 100.000.
fault-not-text = Este é um arquivo binário, não uma partida de Yukon. Se for texto, salve como UTF-8.
fault-encoding = Esta linha não está em UTF-8. Salve o arquivo como UTF-8 e abra de novo.
fault-unknown-line = Não deu para entender “{ $text }”. Se for só um comentário, comece com #.
fault-may-name-game = “{ $text }” pode ser o nome de um jogo. No lugar disso, escreva “Rules: Yukon”, “Rules: Russian” ou “Rules: Alaska”.
fault-may-name-order = “{ $text }” pode indicar uma ordem para as cartas. Escreva cada coluna a partir da carta do fundo e tire essas palavras.
fault-may-name-program = “{ $text }” pode ser outro programa, que numera as distribuições de outro jeito. Tire essas palavras e escreva 172 para a distribuição do KPat ou pysol:172 para a do PySolFC.
fault-may-name-count = “{ $text }” pode dizer quais cartas estão fechadas. Marque isso nas colunas e tire essas palavras.
fault-counted-and-named = Este número pode ser o de cartas fechadas, mas todas as 52 cartas já foram informadas.
fault-beside-table = “{ $text }” está à direita da sétima coluna. Ponha as fundações em uma linha só delas, como “Foundations: 2C AH”, ou deixe-as de fora se estiverem vazias.
read-as-table =
    { $count ->
        [0] Lido como Paciência { $game }, sem cartas fechadas.
        [one] Lido como Paciência { $game }, com { $count } carta fechada.
       *[other] Lido como Paciência { $game }, com { $count } cartas fechadas.
    }
read-as-deal = Lido como Paciência { $game }, distribuição { $deal }.
read-as-moves =
    { $count ->
        [one] Em seguida vem { $count } jogada.
       *[other] Em seguida vêm { $count } jogadas.
    }
fault-no-game = Não há nenhuma partida aqui. Informe uma distribuição, como “Deal: 172”, ou as sete colunas de uma mesa.
fault-not-a-card = “{ $text }” não é uma carta. Tente 8H, TS ou 10♠.
fault-not-a-move = “{ $text }” não é uma jogada. Tente 8H-9S, KD-E ou 2C-F.
fault-not-a-deal = “{ $text }” não é uma distribuição. Tente 172, pysol:32001, russian:172, daily ou daily:2026-12-25.
fault-not-a-range = “{ $text }” não é um intervalo. Ponha o número menor primeiro: 1..1000 ou pysol:32000..41999.
fault-no-such-deal = Não existe a distribuição “{ $text }”. Esses números vão de 1 a { $last }.
fault-doubled = { $card } aparece duas vezes.
fault-doubled-on-line = { $card } aparece duas vezes, na linha { $line }.
fault-doubled-on-lines = { $card } aparece duas vezes, nas linhas { $first } e { $second }.
fault-missing =
    { $count ->
        [one] Falta { $cards }.
       *[other] Faltam { $cards }.
    }
fault-unknown-count = Cartas escritas como <??>: { $unknown }. Cartas não informadas: { $absent }. Os dois números precisam bater.
fault-extra-column = Esta é a oitava coluna, e uma mesa tem sete.
fault-few-columns = Uma mesa tem sete colunas, e esta tem { $count }. Escreva - para uma coluna vazia.
fault-column-order = Aqui deveria vir a coluna { $column }.
fault-face-down-on-top = Há uma carta fechada sobre uma aberta. Escreva cada coluna a partir da carta do fundo.
fault-bracket = Falta um sinal de abertura ou de fechamento. Uma carta fechada se escreve assim: <8H>.
fault-unclear-face-down = Não está claro quais destas cartas estão fechadas.
fault-unclear-order = A quantidade vem depois das cartas, então não está claro qual ponta desta coluna fica por cima.
fault-unlike-a-deal =
    As cartas não somam 52. A coluna { $column } tem { $down ->
        [0] 0 fechadas
        [one] { $down } fechada
       *[other] { $down } fechadas
    } e { $up ->
        [0] 0 abertas
        [one] { $up } aberta
       *[other] { $up } abertas
    }, mas em uma distribuição nova tem { $dealtdown } e { $dealtup }.
face-down-form = Se elas estão fechadas, comece cada coluna com uma marca por carta ou com a quantidade: <??> <??> KH JS, ou (2) KH JS.
fault-unclear-row = Cada linha parece ter cartas de várias colunas, mas nesta não está claro em que coluna fica cada carta. Ponha - em cada lacuna ou escreva uma coluna por linha.
fault-other-json = Parece um JSON de outro programa. O Yukon não tem como saber o sentido das colunas nem quais cartas estão fechadas.
board-form = Escreva uma linha para cada uma das sete colunas, a partir da carta do fundo. Uma carta fechada se escreve <9H>, ou <??> se for desconhecida: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = A última <??> desta coluna está livre, então está aberta. Informe que carta é.
fault-second-foundation = { $card } seria a segunda fundação do mesmo naipe. Informe só a carta do topo de cada naipe.
fault-second-game = Aqui começa uma segunda partida. Um arquivo só pode conter uma.
fault-unknown-format = Este Yukon não conhece o formato “{ $text }”. Talvez um mais recente conheça.
fault-other-rules = Esta é uma partida de “{ $text }”, não de Paciência Yukon, Russa ou Alaska.
fault-two-rules = As regras indicam dois jogos ao mesmo tempo: { $first } e { $second }.
fault-illegal-move = A jogada { $number }, { $step }, não é permitida.
fault-json = Este arquivo do Yukon está danificado ou cortado na linha { $line }, então nada foi lido.
fault-not-ours = Este arquivo JSON não contém partidas de Yukon. Se for uma mesa de outro programa, o Yukon não tem como saber o sentido das colunas nem quais cartas estão fechadas.
fault-history-too-large = O histórico é grande demais: o limite é de 1 GB, cerca de um milhão de partidas.
fault-later-release = Este arquivo é de um Yukon mais recente, e esta versão não consegue lê-lo.
no-move-recovered = Não foi possível ler nenhuma jogada do arquivo danificado, então ele não foi aberto.
some-moves-recovered = Aviso: o arquivo está danificado. Só foram lidas as jogadas que seguem as regras.

## Other programs' files

place-line = O problema está na linha { $line }.
place-byte = O problema está no byte { $byte }.
import-too-large = O arquivo é grande demais: passa de 16 MB, de 100.000 jogadas ou do que cabe em uma partida.
import-other-game = Esta é uma partida salva de { $name }, não de Paciência Yukon, Russa ou Alaska.
import-no-cards = A partida salva não tem cartas.
import-cut-short = O arquivo está cortado.
import-damaged = O arquivo está danificado: “{ $text }” não deveria estar nele.
import-bad-deck = As cartas não formam um baralho completo.
import-impossible = Nenhuma partida poderia deixar as cartas assim.
import-partial =
    { $count ->
        [0] Aviso: não foi possível ler nenhuma jogada.
        [one] Aviso: só foi possível ler a primeira jogada.
       *[other] Aviso: só foi possível ler as { $count } primeiras jogadas.
    }
import-position-only = Aviso: a mesa foi aberta sem as jogadas.
import-not-the-deal = Aviso: estas não são as cartas da distribuição { $deal }, então a partida fica sem número.
import-ace-sent-home = { $card } foi para a fundação, como todo Ás livre faz aqui.
import-ace-moved = Após a jogada { $number }, { $card } foi para uma coluna. Aqui o Ás fica na fundação, então essa jogada ficou de fora.
import-taken-back = A jogada { $number } tira { $card } da fundação. Isso não é permitido aqui, então a partida começa depois dela.
not-one-game = Este arquivo contém estatísticas ou várias partidas, e não uma só. Importe-o em vez de abrir.
imported-history = Partidas adicionadas: { $count } de { $total } no arquivo.
imported-merged = Partidas atualizadas: { $count }.
imported-known = As outras já estavam aqui.
imported-moved = A mesa agora mostra onde a outra cópia parou.
imported-other-lines = Suas jogadas estão em Tentativas anteriores.
imported-unsaved = Partidas que não puderam ser salvas: { $count }.
import-cannot-save = Não foi possível salvar ({ $cause }). Resolva isso e importe o arquivo de novo. O local é { $place }
imported-damaged =
    { $count ->
        [one] Aviso: a partida { $id } do arquivo está danificada e foi lida até onde deu.
       *[other] Aviso: há { $count } partidas danificadas no arquivo; a primeira é { $id }. Cada uma foi lida até onde deu.
    }
imported-later = Aviso: partidas que ficaram de fora por serem de um Yukon mais recente: { $count }.
imported-totals = Estatísticas do { $program } adicionadas para Paciência { $game }. Partidas: { $played }. Vitórias: { $won }.
imported-broken = Aviso: o arquivo está danificado ou cortado na linha { $line }. Só foram lidas as partidas antes dela.
cannot-export = Não foi possível ler suas partidas, então nenhuma cópia foi feita.
export-incomplete = Aviso: partidas que faltam nesta cópia porque não puderam ser lidas: { $count }.
import-not-found = Nenhuma estatística do { $program } foi encontrada em { $place }. Se você tem o arquivo { $name } dele, passe-o para yukon import.
import-several-installs = O { $program } está instalado mais de uma vez. Uma instalação pode ser cópia da outra, então só conta a que tem mais partidas.
import-several-players =
    { $count ->
        [one] Contam as partidas de { $count } jogador do arquivo.
       *[other] As partidas dos { $count } jogadores do arquivo são contadas juntas.
    }
imported-nothing = Todas estas partidas já foram contadas.

## The solver

verdict-winnable = Sim, você ainda pode ganhar.
verdict-unwinnable = Não, não dá mais para ganhar esta partida.
verdict-never = Não, nunca foi possível ganhar esta partida, de jeito nenhum.
verdict-unknown = Não consegui descobrir se dá para ganhar esta partida.
amended = Mesa corrigida. Pode seguir.
amended-from-here = Mesa corrigida. Pode seguir, mas só dá para desfazer até aqui.
not-a-real-table = Você só pode corrigir uma mesa real, em que não informou as cartas fechadas.
needs-every-card = Não sei dizer sem conhecer as cartas fechadas. As dicas funcionam sem elas.
kpat-needs-every-card = O KPat precisa de todas as cartas, e as fechadas são desconhecidas.
never-winnable = Nunca deu para ganhar esta partida, então não há para onde voltar.
rewind-not-needed = Você ainda pode ganhar daqui, então nada foi desfeito.
would-peek = Para isso é preciso espiar as cartas fechadas, então uma vitória contará como “com ajuda”.
would-peek-again = Escolha Analisar de novo para seguir.
peeked = Para isso foi preciso espiar as cartas fechadas, então uma vitória contará como “com ajuda”.
rewound =
    { $count ->
        [one] Desfiz { $step }, a jogada que custou a partida. Daqui você pode ganhar.
       *[other] Desfiz { $count } jogadas, até antes de { $step }, que custou a partida. Daqui você pode ganhar.
    }
solution =
    { $count ->
        [one] Veja como ganhar em { $count } jogada.
       *[other] Veja como ganhar em { $count } jogadas.
    }
stopped = Parei. É sua vez.
not-counted = A partida passada mantém o resultado, e esta tentativa não conta.
playing-on =
    { $number ->
        [0] Jogando desde o início.
       *[other] Seguindo a partir da jogada { $number }.
    }

## The coach

hint = Dica: { $step }.
hint-won = Você já ganhou.
hint-look-home = Uma carta pode ir para a fundação sem risco.
hint-look =
    { $count ->
        [one] Olhe a coluna { $column }: com { $count } jogada você vira uma carta.
       *[other] Olhe a coluna { $column }: com { $count } jogadas você vira uma carta.
    }
hint-step = Passo { $number } de { $count }: { $step }.
hint-chance = Chance de vitória: { $chance }.
hint-chance-winnable = Chance de vitória, se a distribuição tiver solução: { $chance }.
hint-avoids = Jogar { $step } custou a partida, então esta dica evita isso.
hint-beware = Cuidado: você já jogou { $step }, e isso custou a partida.
hint-safe-home = Essa carta já não faz falta a nenhuma outra.
hint-turns-up = Isso vira uma carta na coluna { $column }.
hint-prepares =
    { $count ->
        [one] Em { $count } jogada você vira uma carta na coluna { $column }.
       *[other] Em { $count } jogadas você vira uma carta na coluna { $column }.
    }
hint-wins =
    { $count ->
        [one] Assim você ganha a partida.
       *[other] Começando assim, você ganha em { $count } jogadas.
    }
hint-no-way-forward = Não há como avançar: não dá para virar outra carta nem ganhar. Só resta fazer as últimas jogadas.
hint-no-way-found = Não vejo como avançar, mas talvez haja um jeito.
effect-frees-host = Isso libera { $target } para { $card }.
effect-frees-for-home = Isso libera { $card } para ir para a fundação.
effect-empties = Isso esvazia a coluna { $column } para { $card }.
effect-builds = Assim { $card } pode ir para a fundação em seguida.
effect-separates = Isso tira { $target } de cima de { $card }, que precisa dessa carta.
effect-rearranges = Isso prepara uma jogada futura.

## The daily and its calendar

daily-done = Você completou a partida diária de { $date }.
daily-won-before = Você já tinha ganhado esta partida diária.
daily-won-late = Uma vitória com atraso entra no calendário, mas não na sua sequência.
daily-streak =
    { $count ->
        [0] Sequência diária: 0 dias.
        [one] Sequência diária: { $count } dia.
       *[other] Sequência diária: { $count } dias.
    }
daily-next = A próxima partida diária chega à meia-noite, daqui a { $wait }.
daily-next-utc = A próxima partida diária chega à meia-noite UTC, daqui a { $wait }.
daily-is-ready = A partida de hoje já chegou.
daily-wait =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-play = Jogar
daily-see = Ver a partida
daily-try = tentativa { $number }
daily-share-title = Paciência { $game }, partida diária de { $date }
daily-share-streak =
    { $count ->
        [one] Sequência de { $count } dia
       *[other] { $count } dias seguidos
    }
daily-share-command = Jogue também: yukon play { $deal }
daily-no-help = Sem ajuda
daily-no-help-or-undo = Sem ajuda e sem desfazer
daily-help = Com ajuda: { $kinds }
daily-help-hint = dicas
daily-help-verdict = uma espiada nas cartas fechadas
daily-help-solution = ver como ganhar
daily-help-file = jogadas de um arquivo
daily-help-other = outros conselhos
daily-other-deal = Estas não são as cartas da partida diária de { $date }, então esta é uma partida comum.
fault-not-a-day = “{ $text }” não é um mês nem um dia. Tente 2026-12, 2026-12-25 ou russian:2026-12.
badge-past-day = Dia passado
badge-future-day = Dia futuro
daily-to-come = A partida diária de { $date } ainda não chegou. Uma vitória contará a partir desse dia.
calendar-title = { $game }: diárias
calendar-streak = Sequência
calendar-best-streak = Melhor sequência
calendar-all-won = Vitórias
calendar-trophies = Troféus
calendar-trophy = Um troféu: você ganhou todas as partidas diárias deste mês.
calendar-won = Vitória
calendar-won-late = Vitória com atraso
calendar-unfinished = Inacabada
calendar-missed = Não jogada
calendar-open = Disponível
calendar-earlier = Mês anterior
calendar-later = Próximo mês
key-calendar = Calendário
key-copy-result = Copiar resultado
key-copied = Copiado
screen-calendar-key = Aperte # para ver o calendário e compartilhar seu resultado.
screen-result-copied = Copiado, se este terminal permitir.
screen-result-prints = “yukon calendar DATA” também mostra o resultado.
plain-calendar-missed = Não jogadas: { $days }.
plain-calendar-run = { $first } a { $last }
plain-calendar-commands = Para jogar uma, digite daily e a data: daily { $date }. Digite share e uma data para ver o resultado, ou calendar e um mês.
plain-daily-won = Digite share para compartilhar o resultado, ou calendar.
plain-nothing-to-share = Você ainda não ganhou a partida diária de { $date }, então não há resultado para compartilhar.
page-calendar = Partidas diárias
page-share-result = Compartilhar resultado
page-result = Seu resultado

## The review

review-title = Análise
review-won =
    { $count ->
        [one] Você ganhou em { $count } jogada.
       *[other] Você ganhou em { $count } jogadas.
    }
review-winnable = Você ainda pode ganhar.
review-undecided = Não sei se dá para ganhar esta partida.
review-unknown-cards = Só posso julgar pelas cartas abertas.
review-no-risk = Nenhuma jogada sua foi arriscada.
review-best-card = Sua carta da sorte foi { $card }, que você virou na jogada { $number }.
review-lost-try = Em uma tentativa anterior, a jogada { $number }, { $step }, custou a partida.
review-risky = A jogada { $number }, { $step }, foi arriscada.
review-very-risky = A jogada { $number }, { $step }, foi muito arriscada.
review-took-place = Ela ocupou um lugar de que { $card } podia precisar.
review-better = Era mais seguro jogar { $step }.
review-better-digs =
    { $count ->
        [one] Era melhor jogar { $step }: isso vira uma carta na coluna { $column }.
       *[other] Era melhor jogar { $step }: é a primeira de { $count } jogadas que viram uma carta na coluna { $column }.
    }
review-better-loses = Parecia mais seguro jogar { $step }, mas com essas cartas fechadas você perderia. Foi sorte sua.
review-plan = Assim ainda dá para ganhar: { $steps }.
review-slip = A jogada { $number }, { $step }, foi quase a melhor.
review-next = Jogada { $number }: { $step }.
review-end = Assim ficou a mesa no final.
review-lost-already = A partida já estava perdida.
review-cost =
    { $count ->
        [0] Não custou nenhum ponto.
        [one] Custou { $count } ponto.
       *[other] Custou { $count } pontos.
    }
review-points =
    { $count ->
        [0] 0 pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
review-accuracy = A precisão começa em 100. Cada escolha sua tira pontos conforme o risco, a julgar pelas cartas abertas. Dicas, segundas tentativas e sorte não contam.
review-moments = Momentos decisivos
review-no-moments = Nenhuma jogada fez muita diferença sozinha.
review-undone = Tentativas anteriores
review-is-try = Tentativa anterior
review-standing = Voltar à partida atual
review-moves = Jogadas da partida
undone-lost = Em uma tentativa anterior, a jogada { $number }, { $step }, custou a partida.
undone-too-late = Você tentou { $step } na jogada { $number }, com a partida já perdida.
undone-winnable = Você tentou { $step } na jogada { $number }. Assim ainda dava para ganhar.
undone-unknown = Você tentou { $step } na jogada { $number }.
offer-try-better = Tentar de novo
offer-watch = Mostrar
offer-next-moment = Outro momento
offer-back-to-moment = Pronto
offer-turn-over = Abrir cartas
offer-turn-back = Fechar cartas
offer-play-on = Seguir jogando
offer-play-myself = Quero jogar
offer-review-last = Analisar
offer-see-try = Ver tentativa

## The lesson of a lost game

lesson-lost-by = A jogada { $number }, { $step }, custou a partida.
lesson-needed = { $card } precisava de { $target }.
lesson-needed-hidden = A carta fechada { $card } precisava de { $target }.
lesson-needed-better = Era melhor guardar { $target } para { $card }.
lesson-in-play = { $card } ainda precisava ir sobre { $target }.
lesson-in-play-hidden = A carta fechada { $card } ainda precisava ir sobre { $target }.
lesson-in-play-better = Era melhor deixar { $target } em jogo para receber { $card }.
lesson-column = { $card } precisava daquela coluna vazia.
lesson-column-hidden = A carta fechada { $card } precisava daquela coluna vazia.
lesson-column-better = Era melhor guardar aquela coluna vazia para { $card }.
lesson-elsewhere = O lugar de { $card } era sobre { $target }.
lesson-foundation = O lugar de { $card } era na fundação.
lesson-own-column = O lugar de { $card } era em uma coluna vazia.
lesson-covered = Ela cobriu { $card }, que deveria ter ido para a fundação.
lesson-free = Ela cobriu { $card } cedo demais: antes era preciso jogar { $step }.
lesson-too-soon = Foi cedo demais: antes era preciso jogar { $step }.
lesson-plan-first = Antes eram necessárias outras jogadas, até chegar a { $step }.
lesson-was-hidden = A carta { $card } ainda estava fechada.
lesson-never = Esta distribuição nunca teve solução.
lesson-never-one = Não importa o que você jogue, { $card } nunca terá saída.
lesson-never-some = Cedo ou tarde, uma destas cartas fica presa: { $cards }.

## What the face-up cards showed, or bad luck

seen-it = Dava para prever.
seen-all = Todas as cartas eram conhecidas.
seen-only-place = Nenhuma outra carta podia receber { $card }.
seen-other-gone = O único outro lugar para { $card } era { $other }, já na fundação.
seen-other-hidden = O único outro lugar para { $card } era { $other }, uma carta ainda fechada.
seen-other-buried = O único outro lugar para { $card } era { $other }, com cartas em cima.
seen-deeper =
    { $count ->
        [one] { $card } tinha { $count } carta fechada embaixo, e { $other } não tinha nenhuma.
       *[other] { $card } tinha { $count } cartas fechadas embaixo, mais do que { $other }.
    }
seen-planned = Se movesse { $card }, você chegaria a uma carta fechada na coluna { $column }.
seen-hidden-king = { $card } ainda não tinha aparecido e podia precisar de uma coluna.
seen-other-king = { $card } estava à vista, sem coluna própria.
seen-ready = { $card } já podia ir para a fundação.
seen-same-column = A jogada deixou { $card } na mesma coluna que { $target }, a carta de que precisa.
seen-aimless = Essa jogada não ajudava a virar nenhuma carta, então podia esperar.
seen-dig =
    { $count ->
        [one] Com { $count } jogada você teria virado uma carta na coluna { $column }.
       *[other] Com { $count } jogadas você teria virado uma carta na coluna { $column }.
    }
luck-deal = Foi azar, não culpa sua.
luck-hint = Foi azar: você seguiu uma dica, e as dicas não veem as cartas fechadas.
luck-same = Foi azar: pelas cartas abertas, sua jogada era a melhor.
luck-best-loses = Foi azar: pelas cartas abertas, o treinador também teria perdido aqui.
luck-no-warning = Foi azar: as cartas abertas não davam nenhum aviso claro.

## Watching a plan, and trying a move

plan-step = Passo { $number } de { $count }: { $step }.
plan-keeps-win = Agora o perigo passou, e ainda dá para ganhar.
plan-safer = Esse era o caminho mais seguro.
plan-loses = Parecia mais seguro, mas daqui a partida está perdida.
try-begin = Ache uma jogada melhor que { $step }.
try-as-played = { $step } é a jogada que você fez. Tente outra.
try-loses = Com { $step } você também perde. Tente outra jogada.
try-unlucky = { $step } parece uma boa jogada, mas com estas cartas fechadas você perde. Tente outra.
try-risky = Jogar { $step } também é arriscado. Tente outra jogada.
try-undecided = Não sei se com { $step } ainda dá para ganhar. Tente outra jogada.
try-go-on = { $step }: até aqui, tudo bem. E depois?
try-go-on-danger = Boa: com { $step } ainda dá para ganhar, mas o perigo não passou. E depois?
try-keeps-win = Isso! Após { $step } ainda dá para ganhar.
try-safer = Isso! Jogar { $step } é mais seguro.

## The proof that a game is lost

why-winnable = Não está perdida: ainda dá para ganhar.
why-won = Não está perdida: está ganha.
why-stuck = { $card } não tem mais saída.
why-stuck-too = { $card } também não tem saída.
why-needs-one = Para ganhar, cedo ou tarde é preciso jogar { $step }.
why-needs-any = Para ganhar, cedo ou tarde é preciso fazer uma destas jogadas: { $steps }.
why-after = Se você jogar { $step }, { $card } fica sem saída.
why-after-two = Se você jogar { $step } e depois { $then }, { $card } fica sem saída.
why-place-gone = Não pode ir sobre { $target }, que está na fundação.
why-place-on-top = Não pode ir sobre { $target }, que está por cima e não tem saída.
why-place-under-it = Não pode ir sobre { $target }, que está por baixo.
why-place-under = Não pode ir sobre { $target }, que não tem como sair de baixo de { $under }.
why-no-column = Não dá para esvaziar nenhuma coluna para essa carta.
why-covered = Não pode ir para a fundação: { $under } está por cima e não tem saída.
why-follows-under-it = A fundação precisa antes de { $card }, que está embaixo dessa carta.
why-follows = A fundação precisa antes de { $card }, que não tem como sair de baixo de { $under }.
why-all-wait = Assim, cada carta espera por outra, e nenhuma pode sair primeiro.
why-more-stuck = Outras cartas estão sem saída do mesmo jeito, e nenhuma pode sair primeiro.
why-hidden-card = { $card } (carta fechada na coluna { $column })
no-such-part = Esse passo não existe.

## The review in the terminal and the page

plain-review-commands = Digite at { $number } para ler a mesa após essa jogada, ou from { $number } para seguir jogando dali. moments lista os momentos decisivos, e accuracy diz onde você perdeu pontos.
plain-trying = Digite uma jogada, ou board para ler esta mesa. done encerra a tentativa.
plain-has-undone = Digite undone para listar suas tentativas anteriores.
key-other-move = Outra jogada
key-try = Tentar { $step }
page-moments = Momentos

## Puzzles

title-puzzle = Enigma { $number }
title-own-puzzle = De uma partida sua
puzzle-goal =
    { $count ->
        [one] Vire uma carta em { $count } jogada.
       *[other] Vire uma carta em { $count } jogadas.
    }
puzzle-right =
    { $count ->
        [one] Certo. Falta { $count } jogada.
       *[other] Certo. Faltam { $count } jogadas.
    }
puzzle-wrong =
    { $count ->
        [one] Dá para jogar { $step }, mas isso não vira nenhuma carta.
       *[other] Após { $step }, não dá para resolver em { $count } jogadas.
    }
puzzle-no-verdict = Em um enigma, não é preciso ganhar a partida.
puzzle-taken-back = Tente de novo a partir daqui.
puzzle-nudge-column = Olhe a coluna { $column }. Jogadas que faltam: { $count }.
puzzle-nudge-card = Mova { $card }.
puzzle-nudge-move = Jogue { $step }.
puzzle-solution = A solução: { $steps }.
puzzle-solved = Resolvido!
puzzle-solved-helped = Resolvido, com um empurrãozinho.
puzzle-solved-second = Resolvido, na segunda tentativa.
puzzle-solved-late = Resolvido, no fim das contas.
puzzle-shown = Essa é a solução.
puzzle-earned =
    { $count ->
        [0] Sua pontuação não muda.
        [one] Sua pontuação sobe { $count } ponto.
       *[other] Sua pontuação sobe { $count } pontos.
    }
puzzle-cost =
    { $count ->
        [0] Sua pontuação não muda.
        [one] Sua pontuação cai { $count } ponto.
       *[other] Sua pontuação cai { $count } pontos.
    }
puzzle-miss-cost =
    { $count ->
        [0] O erro não custou nenhum ponto.
        [one] O erro custou { $count } ponto.
       *[other] O erro custou { $count } pontos.
    }
puzzle-own = Você errou aqui. Ache uma jogada melhor.
puzzle-own-again = Na sua partida você também jogou { $step }. Há uma jogada melhor.
puzzle-costs =
    { $count ->
        [one] Jogar { $step } custa cerca de { $count } vitória a cada 100 partidas.
       *[other] Jogar { $step } custa cerca de { $count } vitórias a cada 100 partidas.
    }
puzzle-idle = Isso não atrapalha, mas a escolha que importa ainda está por vir.
puzzle-own-then = Na sua partida você jogou { $played }. O treinador joga { $better }.
puzzle-own-returns = Você vai ver este enigma de novo.
offer-try-again = Tentar de novo
offer-nudge = Empurrãozinho
offer-solution = Solução
offer-next-puzzle = Próximo enigma
offer-own-mistake = Meus erros
offer-puzzle-progress = Progresso
offer-leave-puzzle = Minha partida
puzzle-has-no-number = Um enigma de uma partida sua não tem número, então só dá para jogá-lo.
no-puzzle = Não há nenhum enigma na mesa.
no-such-puzzle = “{ $text }” não é um enigma. Eles são numerados a partir de 1, como em puzzle:17.
no-mistake-due = Você não tem erros para praticar agora. Analise uma partida para achar algum.
imported-puzzles = Lições, resultados de enigmas e erros adicionados: { $count }.
imported-no-puzzles = Aviso: alguns resultados de enigmas estão danificados ou são de um Yukon mais recente, e ficaram de fora.
puzzles-title = Enigmas
puzzles-intro = Vire uma carta com o mínimo de jogadas. Os erros das suas partidas também ficam aqui. Sua partida fica guardada.
puzzles-lately =
    { $count ->
        [one] Seu primeiro enigma mudou sua pontuação em { $change }.
       *[other] Seus últimos { $count } enigmas mudaram sua pontuação em { $change }.
    } { $length ->
        [one] Você está nos enigmas de { $length } jogada.
       *[other] Você está nos enigmas de { $length } jogadas.
    }
puzzles-rating = Pontuação
puzzles-best-rating = Melhor pontuação
puzzles-solved = Resolvidos sem ajuda
puzzles-solved-lately = Dos últimos dez
puzzles-mistakes-due = Para praticar
puzzles-mistakes-mended = Corrigidos

## Pause

paused = A partida está pausada.
key-pause = Pausar
page-pause = Pausar

## Someone to beat

par-pending = O treinador está jogando com as mesmas cartas, sem espiar…
par-only-you-won = Você superou o treinador, que não conseguiu ganhar com estas cartas sem espiar.
par-beaten =
    { $count ->
        [one] Você superou o treinador: { $count } jogada manual contra { $par }.
       *[other] Você superou o treinador: { $count } jogadas manuais contra { $par }.
    }
par-matched = Você empatou com o treinador. Jogadas manuais: { $par } a { $par }.
par-both-won = Sem contar as jogadas automáticas, você fez { $count }, e o treinador, que nunca espia, fez { $par }.
par-coach-won =
    { $par ->
        [one] O treinador ganhou com estas cartas sem espiar, em { $par } jogada manual.
       *[other] O treinador ganhou com estas cartas sem espiar, em { $par } jogadas manuais.
    }
par-coach-lost = O treinador não conseguiu ganhar com estas cartas sem espiar.
par-both-lost = O treinador também não conseguiu ganhar com estas cartas.
offer-challenge = Desafiar
offer-compare = Comparar
challenge-heading = Paciência Yukon, { $title }.
challenge-friend = Seu amigo
challenge-you = Você
challenge-won =
    { $count ->
        [one] { $name } ganhou esta partida com { $count } jogada manual, em { $time }.
       *[other] { $name } ganhou esta partida com { $count } jogadas manuais, em { $time }.
    }
challenge-lost =
    { $count ->
        [0] { $name } virou todas as cartas, mas não ganhou.
        [one] { $name } perdeu esta partida com { $count } carta ainda fechada.
       *[other] { $name } perdeu esta partida com { $count } cartas ainda fechadas.
    }
challenge-helped = Foi com ajuda.
challenge-replay = Não foi na primeira tentativa.
challenge-dare = Consegue fazer melhor?
challenge-badge = Jogadas manuais a superar: { $count }
challenge-badge-lost =
    { $count ->
        [0] Marca a superar: 0 fechadas
        [one] Marca a superar: { $count } fechada
       *[other] Marca a superar: { $count } fechadas
    }
challenge-waits = Você verá as duas partidas juntas quando a sua terminar.
challenge-you-win = Você ganhou o desafio.
challenge-friend-wins = { $name } ganhou o desafio.
challenge-draw = O desafio terminou empatado.
challenge-you-chose = Você escolheu melhor.
challenge-friend-chose = { $name } escolheu melhor.
challenge-chose-alike = Vocês fizeram escolhas quase do mesmo nível.
challenge-you-luckier = Você teve mais sorte.
challenge-friend-luckier = { $name } teve mais sorte.
challenge-luck-alike = Vocês tiveram quase a mesma sorte.
challenge-parted = As partidas se separaram na jogada { $number }. Você jogou { $ours }. { $name } jogou { $theirs }.
challenge-same-moves = Vocês fizeram as mesmas jogadas.
challenge-one-stopped = Vocês fizeram as mesmas jogadas até alguém parar.
challenge-row-result = Resultado
challenge-row-moves = Jogadas manuais
challenge-row-time = Tempo
challenge-row-accuracy = Precisão
challenge-row-help = Ajuda
challenge-result-won = Vitória
# Checked.
challenge-result-lost =
    { $count ->
        [0] Derrota: 0 fechadas, { $home } nas fundações
        [one] Derrota: { $count } fechada, { $home } nas fundações
       *[other] Derrota: { $count } fechadas, { $home } nas fundações
    }
challenge-aid-help = Sim
challenge-aid-replay = Uma tentativa anterior
challenge-aid-undo = Só desfazer
challenge-aid-none = Nenhuma
challenge-name = Seu nome, se quiser
challenge-note = A outra pessoa recebe as mesmas cartas e seu resultado, mas não suas jogadas. As jogadas manuais não incluem as cartas que vão sozinhas para a fundação nem as de Concluir.
challenge-title = Desafio
challenge-send-back = Enviar seu resultado
not-finished = Esta partida ainda não terminou. Ganhe ou desista primeiro.
cannot-challenge = Não dá para enviar como desafio uma lição, um enigma ou uma mesa com cartas desconhecidas.
not-challenged = Ninguém desafiou você para esta partida.
own-challenge = Este desafio é seu. Envie o link para alguém.
cannot-hand-over = Não dá para continuar uma lição ou um enigma em outro dispositivo.
too-long-for-a-link = Esta partida é longa demais para um link. Salve como arquivo.
bad-link = Este link está cortado ou danificado, então nada foi aberto. Peça o link de novo e copie-o inteiro.
later-link = Este link é de uma versão mais recente do Yukon. Atualize e abra de novo.
key-copy-challenge = Copiar desafio
screen-challenge-prints = Cole na mesa o desafio de alguém para jogá-lo. “yukon challenge” mostra o seu.
page-challenge = Desafiar alguém
page-challenge-link = Link para enviar
page-challenge-chart = Cartas ainda fechadas, jogada a jogada
page-newcomer = Primeira vez no Yukon? Esta partida fica guardada.
page-hand-over = Continuar em outro dispositivo
page-hand-over-note = Aponte a câmera do outro dispositivo para cá ou abra o link nele. É a mesma partida nos dois, e ela conta uma vez só. Traga-a de volta do mesmo jeito.
page-hand-over-link = Link para seus dispositivos
page-hand-over-code = Código QR do link

## The rules

rules-title = As regras
rules-goal = Leve as 52 cartas para as fundações: cada naipe para a sua, do Ás ao Rei. Só uma carta livre, sem nada em cima, pode ir para a fundação, e ela não volta mais.
rules-building = Uma carta vai sobre uma carta livre de cor diferente e um valor acima: um 8 vermelho sobre um 9 preto.
rules-building-russian = Uma carta só vai sobre a que está um valor acima no mesmo naipe, se estiver livre: 8♥ sobre 9♥.
rules-building-alaska = Uma carta vai sobre a que está um valor acima ou abaixo no mesmo naipe, se estiver livre: 8♥ sobre 9♥ ou sobre 7♥. Um Rei pode ir sobre sua Dama, e um 2 sobre seu Ás, mas nunca um Rei sobre um Ás nem um Ás sobre um Rei.
rules-any-card = Qualquer carta aberta (com a face para cima) pode ser movida, por mais enterrada que esteja. As de cima vão junto, em ordem ou não.
rules-turning = Uma carta fechada é virada quando fica livre. Um Ás livre vai na hora para a fundação.
rules-turning-alaska = Uma carta fechada é virada quando fica livre. Um Ás espera você levá-lo para a fundação, pois o 2 do naipe pode precisar dele antes.
rules-kings = Só um Rei, com as cartas que tiver em cima, vai para uma coluna vazia. Não há monte de compra.
in-short-yukon = Ordem decrescente, alternando as cores.
in-short-russian = Ordem decrescente, no mesmo naipe.
in-short-alaska = Suba ou desça no naipe. Você leva os Ases à fundação.

## The course

course-title = Lições
course-intro = Lições curtas, com as cartas na mesa. Sua partida fica guardada, e nada aqui conta nas suas estatísticas.
course-complete = Você fez todas as lições. Repita a que quiser.
course-done = Feita
title-lesson = { $title } ({ $number } de { $count })
no-such-lesson = Não existe a lição “{ $text }”. Informe o número ou uma destas: { $names }.
learn-title-building = Como mover as cartas
learn-title-kings = Reis e fundações
learn-title-backwards = Pense de trás para a frente
learn-title-purpose = Jogue com um objetivo
learn-title-plan = Olhe mais longe
learn-title-deepest = Ataque a maior pilha
learn-title-rival = Veja quem precisa mais
learn-title-home = Sem pressa para a fundação
learn-title-column = Deixe a coluna esperar
learn-building = Cada carta vai sobre uma de cor diferente e um valor acima, e as de cima vão junto.
learn-building-russian = Uma carta só vai sobre a que está um valor acima no mesmo naipe, e as de cima vão junto.
learn-building-alaska = Uma carta vai sobre a que está um valor acima ou abaixo no mesmo naipe, e as de cima vão junto.
learn-building-1 = Cada carta vai sobre uma de cor diferente e um valor acima. Ponha { $card } sobre { $target }.
learn-building-1-russian = Na Russa, uma carta só vai sobre a que está um valor acima no mesmo naipe. Ponha { $card } sobre { $target }.
learn-building-1-alaska = Na Alaska, uma carta vai sobre a que está um valor acima ou abaixo no mesmo naipe. Ponha { $card } sobre { $target }.
learn-building-2 = Seu objetivo é virar as cartas fechadas. Ache a jogada: um valor acima, outra cor.
learn-building-2-russian = Seu objetivo é virar as cartas fechadas. Ache a jogada: um valor acima, mesmo naipe.
learn-building-2-alaska = Seu objetivo é virar as cartas fechadas. Ache a jogada: desta vez, sobre uma carta menor.
learn-building-3 = Qualquer carta aberta pode ser movida, mesmo enterrada. As de cima vão junto. Mova { $card }.
learn-kings = Só um Rei vai para uma coluna vazia. Você ganha levando cada naipe para a fundação, do Ás ao Rei.
learn-kings-1 = Só um Rei vai para uma coluna vazia. Ponha { $card } lá.
learn-kings-2 = Você ganha levando cada naipe para sua fundação, do Ás ao Rei. É a vez de { $card }: leve essa carta para lá.
learn-kings-2-alaska = Você ganha levando cada naipe para a fundação, do Ás ao Rei. Aqui até o Ás espera por você. Leve { $card } para lá.
learn-kings-3 = Aqui, com duas jogadas você vira uma carta. Sempre que não souber como, peça uma dica.
learn-backwards = Escolha uma carta que esteja sobre uma fechada. Para onde ela poderia ir, e o que precisa sair antes?
learn-purpose = Se uma jogada não ajuda a virar uma carta, deixe para depois. Outra carta pode precisar mais daquele lugar.
learn-plan = A carta fechada mais próxima nem sempre é a melhor. Procure um caminho mais longo que deixe mais opções.
learn-plan-russian = Fique de olho nas cartas que vão junto. Se uma cair na mesma coluna da carta de que precisa, talvez nunca chegue a ela.
learn-plan-alaska = O caminho mais curto muitas vezes é o errado. Uma carta tem dois lugares no seu naipe, e pode perder os dois.
learn-deepest = Quando puder escolher, ataque a coluna com mais cartas fechadas.
learn-rival = Cartas de mesmo valor e cor disputam os mesmos lugares, mesmo fechadas. Antes de ocupar um lugar, veja qual carta precisa mais dele.
learn-home = Uma carta na fundação não serve mais de apoio para outra. Deixe-a em jogo enquanto uma menor puder precisar dela.
learn-home-alaska = Uma carta na fundação não serve mais de apoio para outra. Deixe-a em jogo enquanto a seguinte do naipe puder precisar dela.
learn-column = Só leve um Rei para uma coluna vazia se tiver um plano. Outro Rei pode precisar mais dela.
learn-choose = Ache a melhor jogada.
learn-turned = Isso! Você virou uma carta.
learn-right = Isso!
learn-whole-plan = O plano completo: { $steps }.
learn-avoided =
    { $count ->
        [one] Já a jogada { $step } teria custado cerca de { $count } vitória a cada 100 partidas.
       *[other] Já a jogada { $step } teria custado cerca de { $count } vitórias a cada 100 partidas.
    }
learn-ready = Com isso você já pode jogar. As outras lições ensinam a ganhar mais vezes.
learn-guard = Essa foi a última lição. Quer que eu avise antes de um erro grave?
learn-guard-on = Essa foi a última lição. Vou avisar você antes de um erro grave.
offer-next = Próximo
offer-next-lesson = Próxima lição
offer-skip-lesson = Pular a lição
offer-play-a-game = Jogar
offer-course = Lições
offer-second-thought = Sim, me avise

## A second thought

# Checked.
second-thought-means = Só olho as cartas abertas. A vitória só conta como “com ajuda” se eu der algum aviso.
second-thought = Quer mesmo jogar { $step }?
ahead-loses = Assim você perde a partida.
ahead-last-place = Isso tira de { $card } o último lugar livre.
ahead-other-king = { $card } pode precisar dessa coluna.
ahead-same-column = Isso deixa { $card } na mesma coluna que { $target }, a carta de que precisa.
ahead-dig = Olhe antes a coluna { $column }.
ahead-aimless = Isso não ajuda a virar nenhuma carta.
offer-play-anyway = Mesmo assim

## Skill, and what to work on

skill = De cada 100 distribuições aleatórias, você ganharia cerca de { $count }. O treinador ganha { $coach }.
skill-margin =
    { $count ->
        [one] O mais provável é algo entre { $low } e { $high }, a julgar pelas suas escolhas na última partida.
       *[other] O mais provável é algo entre { $low } e { $high }, a julgar pelas suas escolhas nas últimas { $count } partidas.
    }
skill-rising =
    { $count ->
        [one] Você está melhorando: de { $before } para { $now } na última partida.
       *[other] Você está melhorando: de { $before } para { $now } nas últimas { $count } partidas.
    }
skill-falling =
    { $count ->
        [one] Seu nível caiu de { $before } para { $now } na última partida.
       *[other] Seu nível caiu de { $before } para { $now } nas últimas { $count } partidas.
    }
skill-steady =
    { $count ->
        [one] Não houve mudança clara na última partida.
       *[other] Não houve mudança clara nas últimas { $count } partidas.
    }
skill-to-come =
    { $count ->
        [one] Com mais { $count } partida, você verá aqui seu nível, sem contar a sorte.
       *[other] Com mais { $count } partidas, você verá aqui seu nível, sem contar a sorte.
    }
focus-purpose = Você costuma fazer jogadas que poderiam esperar.
focus-plan = Você costuma jogar sem plano quando não dá para virar uma carta na hora.
focus-deepest = Você costuma atacar uma pilha pequena quando poderia atacar uma maior.
focus-rival = Você costuma tirar o último 9 preto, ou um lugar assim, de uma carta que precisa mais dele.
focus-home = Você costuma levar uma carta para a fundação quando outra ainda precisa dela.
focus-column = Você costuma ocupar uma coluna vazia cedo demais.
focus-cost =
    { $count ->
        [0] Até agora, isso custou menos de uma vitória
        [one] Isso custou cerca de { $count } vitória
       *[other] Isso custou cerca de { $count } vitórias
    } { $games ->
        [one] na sua última partida.
       *[other] nas suas últimas { $games } partidas.
    }
focus-luck =
    { $count ->
        [0] O azar não custou nenhuma.
        [one] O azar custou uma.
       *[other] O azar custou { $count }.
    }
focus-better = Praticar “{ $title }” está dando resultado. Erros a cada dez partidas: { $before } antes e { $now } desde então.
focus-no-better = Praticar “{ $title }” ainda não deu resultado. Erros a cada dez partidas: { $before } antes e { $now } desde então.
offer-drill = Praticar isso
stats-drill = Para praticar: yukon play drill:{ $name }
plain-drill = Para praticar, digite drill { $name }.
plain-course = Digite learn para seguir, ou learn e um número para ir a essa lição.

## Settings

settings-title = Configurações
setting-auto_home = Levar cartas seguras para a fundação
setting-winnable_only = Só distribuições com solução
setting-fair = Só distribuições justas
# Checked.
fair-means = Numa distribuição justa, dá para ganhar olhando só as cartas abertas. Seguindo as dicas, você sempre ganha; com outras boas jogadas, às vezes pode perder.
setting-difficulty = Dificuldade
setting-rules = Jogo
setting-live_verdict = Ver se ainda posso ganhar (conta como ajuda)
setting-second_thought = Avisar antes de um erro grave
setting-language = Idioma
setting-english_letters = A, J, Q e K nas cartas
setting-theme = Tema
setting-four_colour = Baralho de quatro cores
setting-animations = Animações
setting-ascii = Só caracteres simples (ASCII)
setting-large_marks = Texto e cartas maiores
setting-left_handed = Layout para a mão esquerda
setting-mark_movable = Marcar as cartas que podem ser movidas
setting-sounds = Sons
setting-haptics = Vibração
setting-hide_clock = Ocultar o relógio
setting-back = Verso das cartas
setting-felt = Feltro
value-on = Sim
value-off = Não
value-any = Qualquer
value-yukon = Yukon
value-russian = Russa
value-alaska = Alaska
value-easy = Fácil
value-medium = Média
value-hard = Difícil
value-auto = Automático
value-dark = Escuro
value-light = Claro
value-mountains = Montanhas
value-aurora = Aurora
value-lattice = Treliça
value-plain = Liso
value-green = Verde
value-blue = Azul
value-wine = Vinho
value-slate = Ardósia

## Statistics

stats-title = Estatísticas
stats-played = Partidas
stats-won = Vitórias
stats-won-without-help = Vitórias sem ajuda
stats-won-with-help = Vitórias com ajuda
stats-lost = Derrotas
stats-streak = Sequência atual
stats-best-streak = Melhor sequência
stats-best-time = Melhor tempo
stats-fewest-moves = Mínimo de jogadas
stats-win-rate = Taxa de vitórias
stats-unfinished = Inacabadas
stats-best-time-without-help = Melhor tempo sem ajuda
stats-fewest-moves-without-help = Mínimo de jogadas sem ajuda
stats-played-elsewhere = Partidas em outros programas
stats-won-without-undo = Vitórias sem desfazer
stats-accuracy = Precisão
stats-won-easy = Vitórias nas fáceis
stats-won-medium = Vitórias nas médias
stats-won-hard = Vitórias nas difíceis
won-of-played = { $won } de { $played }
accuracy = Precisão: { $accuracy }
stats-tally = Vitórias: { $won } de { $played }. Sequência: { $streak }.
stats-new-best-time = É o seu melhor tempo.
percent = { $share }%
stats-played-in-kpat = Partidas no KPat
stats-headline =
    { $played ->
        [one] Você ganhou { $won } de { $played } partida.
       *[other] Você ganhou { $won } de { $played } partidas.
    }
stats-trend = Você ganhou { $won } das últimas { $games }, e { $before } das { $games } anteriores.
stats-empty = Ainda não há partidas terminadas.
stats-other-games = Você também jogou: { $games }. Para ver: yukon stats --rules { $example }
stats-period =
    { $count ->
        [one] Partidas por dia
       *[other] Partidas a cada { $count } dias
    }
history-title = Partidas passadas
result-won = Vitória
result-lost = Derrota
result-unfinished = Inacabada
stats-in-period = A partir de { $date }: você ganhou { $won } de { $played }, { $helped } com ajuda.

## The command line

cannot-open = Não foi possível ler { $place }: { $cause }.
change-not-saved = Não foi possível salvar a alteração.
give-up-which = Você só pode desistir das suas próprias partidas: a atual, ou past:N de “yukon history”.
unfinished-none = Você não tem partidas inacabadas.
needs-terminal = O jogo em tela cheia precisa de um terminal. Para pipes e leitores de tela, use: yukon play --plain
survey-counts = Distribuições: { $deals }. Ganhas: { $won }. Perdidas: { $lost }. Indefinidas: { $unknown }.
survey-share = Proporção de ganhas: { $share }% (intervalo de 95%: de { $low }% a { $high }%).
survey-proofs = Vereditos com prova verificada: { $certified }. Provas recusadas: { $uncertified }.
survey-uncertified = A prova da distribuição { $deal } foi recusada, então o veredito conta como indefinido.
proof-holds = { $name } { $verdict }: a prova é válida.
proof-none = O veredito é indefinido, então nenhuma prova foi gravada. Tente aumentar --nodes ou --memory.
proof-cannot-write = Não foi possível gravar { $place }: { $cause }.
proof-would-replace-game = { $place } é a própria partida. Escolha outro arquivo para a prova.
proof-too-large = Isto passa de { $megabytes } MB, o limite para uma prova.
proof-not-a-proof = Isto não é uma prova. Gere uma com: yukon solve PARTIDA --proof ARQUIVO
proof-unsupported = Esta prova está em um formato mais recente ou é para outras regras.
proof-other-game = Esta prova é de Paciência { $theirs }, mas a partida é de Paciência { $ours }.
proof-cut = A prova está cortada: a última linha não é “End”.
proof-other-position = Esta prova é de outra posição.
proof-unreadable = Não foi possível ler a linha { $line } da prova.
proof-illegal-move = A jogada da linha { $line } da prova não é permitida.
proof-does-not-follow = A afirmação da linha { $line } da prova não se sustenta.
proof-no-conclusion = A prova não chega ao veredito.
typed-no-lines = Você ainda não fez nenhuma jogada.

## The plain dialogue

plain-welcome = Digite uma jogada, como 8h 9s, ou help. Cada coluna é lida a partir da carta do fundo.
plain-help =
    Para mover: as cartas são digitadas com as letras do inglês: j, q, k, a para Valete, Dama, Rei e Ás, e c, d, h, s para paus, ouros, copas e espadas. 8h 9s põe o 8 de copas sobre o 9 de espadas. kd e leva um Rei para uma coluna vazia. 2c f leva uma carta para a fundação. 8h sozinho faz a única jogada da carta. 2 4 move da coluna 2 para a 4.
    Para olhar: board lê a mesa. Um número de 1 a 7 lê essa coluna. home lê as fundações. moves lista suas jogadas possíveis. where 8h diz para onde essa carta poderia ir. status dá a situação, e rules, as regras.
    Para jogar: undo (desfazer), redo (refazer), restart (reiniciar), finish (concluir), pause (pausar), quit (sair). Toda jogada é salva. Digite lines para ver suas tentativas anteriores.
    Com outra pessoa: challenge e seu nome transforma uma partida terminada em um texto para enviar. Cole um desafio para jogá-lo e digite compare ao terminar.
    Para desistir desta partida: new, deal 172, yukon, russian, alaska ou apenas give up. Para deixá-la para depois: daily ou paste. back volta à sua última partida, e unfinished lista as outras.
    Para conselhos pelas cartas abertas: nudge diz onde olhar, hint dá a jogada, e plan, todos os passos. play faz a jogada.
    Para aprender: learn segue com as lições, e lessons lista todas.
    Estes espiam as cartas fechadas, então uma vitória contará como “com ajuda”: verdict diz se você ainda pode ganhar, e why, por que não. rewind volta até onde ainda dava. solution mostra como ganhar. review acha a jogada que custou a partida.
    Após uma análise: try, watch, moments, accuracy, undone para as tentativas que você desfez, reason, at 5, from 5 e face up.
    Para um enigma, que deixa esta partida como está: puzzle, puzzle 17 ou puzzle mine. puzzles lê seu progresso.
    Em uma mesa real: paste recebe as cartas e pergunta por cada uma que você virar. correct, ou correct 7h, corrige uma carta errada. coach dá uma dica após cada jogada, até você digitar coach off.
    E mais: stats, calendar, share, history, record, settings. Para mudar uma configuração: set difficulty easy.
plain-puzzles = Digite puzzle para o próximo, puzzle 17 para o de número 17 ou puzzle mine para um erro seu.
plain-unknown = “{ $text }” não é uma jogada nem um comando. Digite help para ver a lista.
plain-home = Fundações: { $cards }.
plain-not-offered = Não dá para fazer isso agora. Digite help para ver a lista.
plain-nothing-home = Não há cartas nas fundações.
plain-column =
    { $count ->
        [0] Coluna { $column }: { $cards }.
        [one] Coluna { $column }: { $count } fechada, depois { $cards }.
       *[other] Coluna { $column }: { $count } fechadas, depois { $cards }.
    }
plain-empty-column = Coluna { $column }: vazia.
plain-move-count =
    { $count ->
        [0] Você não tem nenhuma jogada.
        [one] Você tem { $count } jogada.
       *[other] Você tem { $count } jogadas.
    }
plain-status = { $title }. Jogadas: { $count }. Tempo: { $time }.
plain-mark = Esta partida tem a marca: { $mark }.
plain-offers =
    { $count ->
        [0] Digite { $last }.
       *[other] Digite { $others } ou { $last }.
    }
plain-no-hint = Não há dica para jogar. Digite hint para pedir uma.
plain-confirm = Desistir desta partida? Ela conta como derrota, a menos que você volte e ganhe. Digite yes ou no.
plain-kept = Sua partida continua.
plain-name-the-card = Digite a carta, por exemplo 7h. Digite which para ver quais podem ser, ou cancel.
plain-not-listed = Se sua carta aparece em outro lugar da mesa, digite correct.
plain-may-be = Pode ser: { $cards }.
plain-cancelled = Nada mudou.
plain-pasting = Cole a partida e termine com uma linha vazia.
plain-showing = Aperte Enter ou digite next para ver cada jogada, e stop para assumir a partida.
plain-moments-commands = Digite moment e o número para ir a um deles.
plain-undone-commands = Digite undone e o número para analisar uma delas. review volta à partida atual.
plain-no-undone = Você não desfez nada.
plain-no-review = Digite review primeiro.
plain-no-such-row = A análise não tem nada com esse número. Digite moments ou undone para ver as listas.
plain-face-down = Cartas fechadas na coluna { $column }: { $cards }.
plain-none-face-down = Não há cartas fechadas.
plain-unknown-card = uma carta desconhecida
plain-history-commands = Digite review ou open, e o número de uma partida.
plain-unfinished-commands = Digite continue ou give up, e o número de uma partida.
plain-lines-commands = Digite line e um número para ir ao fim dessa tentativa.
plain-no-such-line = Essa tentativa não existe. Digite lines para ver a lista.
plain-more = Digite more para ver o resto.
plain-no-more = Não há mais nada para ler.

## The full-screen game

key-undo = Desfazer
key-redo = Refazer
key-restart = Reiniciar
key-lines = Tentativas anteriores
key-lines-short = Tentativas
key-go-to-line = Ir para lá
key-finish = Concluir
key-hint = Dica
key-verdict = Ainda posso ganhar?
key-verdict-short = Tem saída?
key-rewind = Voltar atrás
key-solution = Ver solução
key-review = Analisar
key-new = Nova partida
key-daily = Partida diária
key-choose-game = Escolher jogo
key-next-game = Próximo jogo
key-go-to = Ir à distribuição
key-last-game = Última partida
key-unfinished = Inacabadas
key-help = Ajuda
key-menu = Menu
key-quit = Sair
key-close = Fechar
key-choose = Escolher
key-change = Alterar
key-leave = Deixar
key-stay = Seguir jogando
key-give-up = Desistir
key-deal = Distribuir
key-earlier = Anterior
key-later = Seguinte
key-moments = Momentos
key-play = Jogar
key-cancel = Cancelar
key-name-card = Essa carta
key-correct = Carta errada
key-earlier-card = Uma carta anterior
key-not-listed = Não acho minha carta
key-coach = Treinador
key-stop-coach = Parar treinador
screen-welcome = Qualquer carta aberta pode ser movida, e as de cima vão junto. Clique, arraste, use as setas ou digite uma jogada, como 8h 9s. Aperte ! para as lições.
screen-typed-q = Aperte q de novo para sair, ou c, d, h ou s para uma Dama.
screen-thinking = Pensando...
screen-too-small = A janela é pequena demais. O Yukon precisa de { $needs }, e ela tem { $has }.
screen-moves = Jogadas { $count }
screen-time = Tempo { $time }
screen-time-paused = Pausa { $time }
screen-setting-bell = Bipe em jogada inválida ou vitória
screen-peeks = espia as cartas fechadas
screen-more = mais
screen-help-title = Como jogar
screen-help-moving = Como mover uma carta
screen-help-mouse = Mouse: arraste, ou clique nela e depois no destino. Se ela só tem uma jogada, basta um clique. O botão direito só mostra para onde ela poderia ir.
screen-help-arrows = Setas: Enter pega e solta. Tab acha uma carta que pode ser movida.
screen-help-typing = Digitar: 8h 9s, kd e (vazia), 2c f (fundação), 8h ou 2 4 (colunas), e Enter. Letras do inglês: j, q, k, a; c paus, d ouros, h copas, s espadas.
screen-help-marks = Marcas: ● na mão, ◄ cabe aqui, ○ cabe se ficar livre, • nova, → pode mover.
screen-help-advice = Conselhos: ▼ ataque aqui, 2→ 2ª jogada, ◄2 seu lugar, ! olhe, ↓ fechada.
screen-help-keys = Teclas
screen-leave-title = Deixar esta partida?
screen-give-up-title = Desistir desta partida?
screen-leave = Ela conta como derrota, a menos que você volte e ganhe. Ela fica nas suas partidas passadas.
screen-go-to = Digite um número, como 172 (igual ao do KPat), ou pysol:32001, russian:172, alaska:172 ou daily:2026-12-25.
screen-which-card = Qual carta?
screen-won-title = Mandou bem

## The browser game: starting it

page-serving = O jogo fica nesse endereço até você apertar Ctrl-C. Toda jogada é salva.
page-no-browser = Nenhum navegador abriu. Abra o endereço manualmente.
page-port-taken = A porta { $port } está ocupada. Se o Yukon já está rodando, abra http://127.0.0.1:{ $port }/ em um navegador. Se não, use --port 0 para achar uma livre.
page-cannot-listen = Não foi possível usar a porta { $port }: { $cause }. Escolha outra com --port.
page-no-key = Este navegador precisa da chave do Yukon. Execute “yukon web” e abra o endereço que aparecer, com chave e tudo.
page-key-not-kept = Não foi possível guardar a chave em { $place }: { $cause }. Da próxima vez, o endereço será outro.
page-stopped-unsaved = O Yukon parou antes de conseguir salvar suas últimas jogadas.
page-server-gone = O Yukon não responde. Sua partida está salva: execute “yukon web” de novo e siga jogando.
page-engine-failed = Algo deu errado. Sua partida está salva: recarregue a página para seguir jogando.
page-storage-failed = Este navegador não está salvando suas partidas: o armazenamento está cheio, desativado ou não responde. Você pode seguir jogando e salvar uma cópia em Links e arquivos.
page-update-ready = Há uma nova versão pronta. Sua partida fica como está.
page-update-waits = Há uma nova versão pronta. Você poderá atualizar quando suas jogadas estiverem salvas.
page-storage-later = Um Yukon mais recente está com suas partidas, então este não pode salvar. Salve uma cópia, feche as abas do Yukon e abra-o de novo.
page-update = Atualizar
page-not-answering = O Yukon ainda não respondeu. O que você fez será jogado assim que ele responder.
page-reload = Recarregar

## The browser game: buttons

page-new = Nova
page-undo = Desfazer
page-redo = Refazer
page-hint = Dica
page-verdict = Tem saída?
page-menu = Menu
page-rewind = Voltar atrás
page-why = Por que está perdida?
page-show-me = Ver solução
page-finish = Concluir
page-restart = Reiniciar
page-review = Analisar
page-learn = Lições
page-puzzles = Enigmas
page-statistics = Estatísticas
page-lines = Tentativas anteriores
page-unfinished = Partidas inacabadas
page-share = Links e arquivos
page-settings = Configurações
page-help = Como jogar
page-this-game = Esta partida
page-go-to = Ir para
page-streak = Sequência: { $count }
page-daily-won = Dia ganho
page-close = Fechar
page-dismiss = Ocultar
page-next-move = Próxima jogada
page-previous-move = Jogada anterior

## The browser game: the table

page-moves = Jogadas: { $count }
page-won = Você ganhou
page-thinking = Pensando…
page-which-card = Que carta você virou?
page-not-that-card = Não é { $card }?
page-correct-table = Editar a mesa
page-correct = Corrigir uma carta
page-correct-another = Ou corrija outra carta
page-coach = Chamar o treinador
page-stop-coach = Parar o treinador
page-edits-wait = Terminar de editar a mesa

## The browser game: for screen readers

page-table = Mesa de jogo
page-table-help = As setas passam de uma carta a outra. Enter faz a melhor jogada de uma carta. Espaço pega uma carta. T lê a mesa. O ponto de interrogação lista todas as teclas.
page-column =
    { $hidden ->
        [0] Coluna { $column }, nenhuma carta fechada
        [one] Coluna { $column }, { $hidden } carta fechada
       *[other] Coluna { $column }, { $hidden } cartas fechadas
    }
page-column-empty = Coluna { $column }, vazia
page-foundations = Fundações
page-foundation = Fundação, até { $card }
page-foundation-empty = Fundação, à espera de { $card }
page-card-load =
    { $count ->
        [one] { $count } carta em cima
       *[other] { $count } cartas em cima
    }
page-card-uncovered = livre
page-card-movable = pode se mover
page-picked-up = Você pegou { $card }. Escolha uma coluna, ou F para a fundação.
page-no-such-column = As colunas vão de 1 a 7. F leva a carta para a fundação, e Esc a devolve ao lugar.

## The browser game: the lesson

page-lesson-keys = No teclado: Enter joga a carta destacada, e as setas passam de uma carta a outra.
page-lesson = Aprenda jogando

## The browser game: a new game

page-new-game = Nova partida
page-leaving-loses = A partida em andamento contará como derrota, a menos que você volte e ganhe.
page-fresh-deal = Distribuir
page-daily-deal = Jogo de hoje
page-from-deal = Número da distribuição
page-any-deal = Qualquer um, ou um como 172
page-from-elsewhere = De um arquivo ou texto
page-from-text = Uma mesa ou partida, em texto
page-start = Começar

## The browser game: entering a real table

page-real-table = Em uma mesa real
page-editor-how = Toque em um valor e depois em um naipe. Comece pela carta do fundo.
page-editor-keys = Digite 8H ou 10S (C paus, D ouros, H copas, S espadas). As setas movem, Backspace apaga, + e - contam as cartas fechadas, e Enter começa.
page-editor-to-go =
    { $count ->
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
page-editor-whole = Todas as 52 cartas
page-editor-clear = Limpar
page-editor-as-it-lies = Como está agora. Toque em qualquer carta.
page-editor-new = Nova mesa
page-editor-discard = Descartar
page-editor-kept = Suas alterações estão salvas. Elas valem quando você escolher Seguir jogando.
page-editor-play-on = Seguir jogando
page-editor-in-play = Isto começa outra partida.
page-editor-erase = Apagar
page-editor-rank-first = Escolha primeiro um valor
page-editor-place = Coluna { $column }, carta { $number }
page-editor-add = Adicionar uma carta à coluna { $column }
page-editor-home = Toque no valor da carta do topo desta fundação.
page-editor-home-C = Fundação de paus
page-editor-home-D = Fundação de ouros
page-editor-home-H = Fundação de copas
page-editor-home-S = Fundação de espadas
page-editor-down = fechadas
page-editor-down-minus = Menos cartas fechadas na coluna { $column }
page-editor-down-plus = Mais cartas fechadas na coluna { $column }
page-editor-up = abertas
page-editor-up-minus = Menos cartas abertas na coluna { $column }
page-editor-up-plus = Mais cartas abertas na coluna { $column }
page-editor-taken = { $card } já está na coluna { $column }.
page-editor-at-home = { $card } já está na fundação.
page-editor-bring = Mover para cá
page-editor-doubled = { $card } está na fundação e também em uma coluna.
page-editor-too-few = Há { $count } das 52 cartas. Informe o resto ou confira quantas estão fechadas e quantas estão nas fundações.
page-editor-too-many = Isso dá { $count }, e um baralho tem 52 cartas. Confira quantas estão fechadas em cada coluna.
page-editor-bare = A coluna { $column } não tem carta aberta. Vire a de cima e informe qual é.
page-editor-ace = O Ás da coluna { $column } vai na hora para a fundação. Ponha-o lá e informe a carta que estava embaixo dele.

## The browser game: links and files

page-links = Links
page-files = Arquivos
page-link-deal = Esta distribuição, desde o início
page-link-game = Esta partida, com suas jogadas
page-copy = Copiar
page-send = Compartilhar
page-copied = Copiado.
page-copy-by-hand = Já está selecionado, é só copiar.
page-export = Salvar um arquivo
page-export-record = Registro da partida
page-export-board = A mesa em texto
page-export-kpat = Partida para o KPat
page-export-history = Todas as minhas partidas
page-import = Importar partidas
page-open-file = Abrir um arquivo
page-open-file-note = Abra um arquivo do Yukon, do KPat ou do PySolFC, ou solte-o na mesa. Ele pode conter partidas ou estatísticas.
page-file-unreadable = Não foi possível ler o arquivo “{ $name }”.

## The browser game: keeping games on a phone

page-may-be-cleared = Este navegador pode apagar suas partidas se você ficar um tempo sem entrar. Instale o Yukon ou salve uma cópia.
page-starts-empty = Você jogava no Safari? As partidas de lá não vêm para cá sozinhas.
page-save-copy = Salvar uma cópia
page-install = Instalar
page-install-why = Depois de instalado, o Yukon abre como um app, e suas partidas ficam bem mais seguras.
page-install-by-menu = Procure “Instalar” ou “Adicionar à tela inicial” no menu do navegador. Se não houver, salve uma cópia de vez em quando.
page-iphone = No iPhone ou iPad
page-iphone-copy = Copie suas partidas com o botão abaixo, pois o app começa sem nenhuma.
page-iphone-add = Toque no botão Compartilhar do navegador e depois em “Adicionar à Tela de Início”.
page-iphone-paste = Abra o Yukon pela Tela de Início e cole suas partidas em Links e arquivos.
page-copy-games = Copiar minhas partidas
page-paste-games = Colar minhas partidas
page-paste-note = No Safari, escolha Links e arquivos, Instalar, Copiar minhas partidas. Depois cole aqui.
page-no-clipboard = A área de transferência não funcionou. Em vez disso, salve um arquivo.

## The browser game: settings, statistics and the review

page-settings-play = Partida
page-game-is-next = Vale a partir da próxima distribuição.
page-settings-look = Aparência
page-over-time = Evolução
page-all-figures = Todos os números
page-more-games = Mostrar mais
page-unfinished-note = Nenhuma destas conta como derrota, a menos que você desista.
page-given-up-note = Se você ganhar uma destas, ela passa a contar como vitória.
page-give-up-question = Contar como derrota?
page-keep-game = Manter
page-lines-note = Quando você desfaz e joga outra coisa, a tentativa anterior fica guardada aqui.
page-go-to-line = Ir para lá

## The browser game: help

page-controls = Como mover as cartas
page-controls-pointer = Toque em uma carta para fazer a melhor jogada dela, ou arraste-a. Você também pode segurá-la ou clicar com o botão direito, e depois tocar no destino.
page-controls-lights = Enquanto você segura uma carta, o verde mostra para onde ela pode ir. O azul tracejado marca uma carta que você teria de liberar antes.
page-licences = Licenças
page-keys = Teclas
page-keys-review = Em uma análise, ← e → percorrem as jogadas, e F abre todas as cartas.
page-key-arrows = Passar de uma carta a outra
page-key-enter = Fazer a melhor jogada da carta
page-key-space = Pegar uma carta, ou colocá-la nesta coluna
page-key-column = Ir para uma coluna, ou colocar a carta nela
page-key-home = Levar a carta para a fundação
page-key-escape = Devolver a carta ao lugar
page-key-read-column = Ler a coluna com um leitor de tela
page-key-read-table = Ler a mesa com um leitor de tela
