### Russian. Model-translated; awaits a native speaker. The player is addressed as "вы".
###
### Glossary:
###   home, foundation = дом          column = столбец             deal = расклад
###   daily = расклад дня             game (one played) = партия   game (the rules) = игра
###   table = стол, позиция (layout)  face down = закрытая         face up = открытая
###   uncovered, free = свободная     turn over = открыть          rank = достоинство
###   suits = трефы, бубны, черви, пики                            Т В Д К = туз, валет, дама, король
###   the coach = тренер              hint = подсказка             nudge = намёк
###   own moves = свои ходы           fair = честный               helped = с помощью
###   peek = подсмотреть              review = разбор              try = попытка
###   undo = отменить                 redo = вернуть               give up = сдаться
###   puzzle = задача                 challenge = вызов            streak = серия
###
### A card blank has no gender or case, so it takes a verb in the present, or follows the word "карта".
### A move usually follows the word "ход".

language-name = Русский
language-note = Переводы сделаны нейросетью и ждут проверки носителями языка.
list = { $first }, { $second }
sentences = { $first } { $second }

## Cards and moves

card-letters = Т В Д К
rank-name =
    { $rank ->
        [1] Туз
        [11] Валет
        [12] Дама
        [13] Король
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] { $rank } треф
        [D] { $rank } бубен
        [H] { $rank } червей
       *[S] { $rank } пик
    }
step-onto = { $card } на { $target }
step-empty = { $card } в пустой столбец
step-column = { $card } в столбец { $column }
step-home = { $card } в дом

## What happened

title-deal = Расклад { $deal }
title-daily = Расклад дня { $date } (№ { $deal })
title-board = Ваша позиция
title-of-game = { $game }: { $title }
title-daily-short = Расклад дня, { $date }
move-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } ходов
    }
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }, после { $count } хода.
        [few] { $title }, после { $count } ходов.
        [many] { $title }, после { $count } ходов.
       *[other] { $title }, после { $count } ходов.
    }
moved =
    { $count ->
        [0] { $step }.
        [one] { $step }, с { $count } картой сверху.
        [few] { $step }, с { $count } картами сверху.
        [many] { $step }, с { $count } картами сверху.
       *[other] { $step }, с { $count } картами сверху.
    }
turned-up = В столбце { $column } открывается { $card }.
went-home =
    { $count ->
        [1] { $cards } уходит в дом.
       *[other] { $cards } уходят в дом.
    }
many-went-home =
    { $count ->
        [one] { $count } карта уходит в дом.
        [few] { $count } карты уходят в дом.
        [many] { $count } карт уходят в дом.
       *[other] { $count } карт уходят в дом.
    }
undone = Ход { $step } отменён.
put-back = { $card } возвращается на место.
restarted = Вы снова в начале. «Вернуть» восстановит ваши ходы.
won =
    { $count ->
        [one] Вы выиграли за { $count } ход, время — { $time }.
        [few] Вы выиграли за { $count } хода, время — { $time }.
        [many] Вы выиграли за { $count } ходов, время — { $time }.
       *[other] Вы выиграли за { $count } ходов, время — { $time }.
    }
stuck-no-moves = Ходов больше нет. Отмените ход или начните новый расклад.
stuck-shuttling = Тупик: карты можно только перекладывать туда-сюда. Отмените ход или начните новый расклад.
can-finish = Дальше пасьянс сложится сам.
given-up = { $title }: засчитано поражение, но вы ещё можете вернуться и выиграть.
stuck-as-dealt = В этом раскладе тупик с самого начала. Попробуйте новый.

## Earlier tries

line-in-play = Сейчас на столе.
line-branch = С { $number }-го хода: { $step }.
line-then = Затем ход { $number }: { $step }.
line-reach =
    { $count ->
        [one] { $count } ход, закрытых карт: { $hidden }.
        [few] { $count } хода, закрытых карт: { $hidden }.
        [many] { $count } ходов, закрытых карт: { $hidden }.
       *[other] { $count } ходов, закрытых карт: { $hidden }.
    }
line-named = На { $number }-м ходу вы ввели карту { $card }.
line-renames = В этой попытке введена карта { $card }, а не { $other }.
line-won =
    { $count ->
        [one] Победа за { $count } ход.
        [few] Победа за { $count } хода.
        [many] Победа за { $count } ходов.
       *[other] Победа за { $count } ходов.
    }
went-to-line =
    { $count ->
        [one] Вот эта попытка после { $count } хода.
        [few] Вот эта попытка после { $count } ходов.
        [many] Вот эта попытка после { $count } ходов.
       *[other] Вот эта попытка после { $count } ходов.
    }

## What stands, and what is offered

arrived-resumed = Партия в том виде, в каком вы её оставили.
arrived-left = Ваша прошлая партия сохранена.
arrived-gave-up = Прошлая партия считается проигранной, пока вы не вернётесь и не выиграете её.
arrived-elsewhere =
    { $count ->
        [0] { $title }: партия идёт на другом вашем устройстве.
        [one] { $title }: партия идёт на другом вашем устройстве, сделан { $count } ход.
        [few] { $title }: партия идёт на другом вашем устройстве, сделано { $count } хода.
        [many] { $title }: партия идёт на другом вашем устройстве, сделано { $count } ходов.
       *[other] { $title }: партия идёт на другом вашем устройстве, сделано { $count } ходов.
    }
showing = Ход { $number } из { $count }: { $step }
sign-winnable = Можно выиграть
sign-unwinnable = Не выиграть
sign-unknown = Неясно
sign-thinking = Думаю…
badge-not-counted = Вне зачёта
badge-replay = Переигровка
badge-given-up = Вы сдались
offer-play-hint = Сделать ход
offer-show-move = Показать ход
offer-show-plan = Весь план
offer-earlier = Назад
offer-later = Следующий шаг
offer-show-me = Путь к победе
offer-peek = Подсмотреть
offer-pause = Пауза
offer-go-on = Продолжить
offer-next-move = Следующий ход
offer-stop = Стоп
offer-rewind = Отмотать назад
offer-why = Почему?
offer-why-next = Дальше
offer-undo = Отменить
offer-restart = Заново
offer-new = Новый расклад
offer-review = Разбор
offer-finish = Завершить
offer-back = Прошлая партия
offer-afresh = Начать с нуля
offer-continue = Продолжить
offer-give-up = Сдаться
offer-coach = С тренером

## Where a card can go

needs-host =
    { $colour ->
        [red]
            { $number ->
                [1] Карте { $card } нужен красный туз.
                [11] Карте { $card } нужен красный валет.
                [12] Карте { $card } нужна красная дама.
                [13] Карте { $card } нужен красный король.
               *[other] Карте { $card } нужна красная { $rank }.
            }
       *[black]
            { $number ->
                [1] Карте { $card } нужен чёрный туз.
                [11] Карте { $card } нужен чёрный валет.
                [12] Карте { $card } нужна чёрная дама.
                [13] Карте { $card } нужен чёрный король.
               *[other] Карте { $card } нужна чёрная { $rank }.
            }
    }
needs-empty-column = Карте { $card } нужен пустой столбец.
needs-card = Карте { $card } нужна карта { $target }.
needs-either = Карте { $card } подойдёт { $first } или { $second }.
needs-card-or-column = Карте { $card } подойдёт { $target } или пустой столбец.
king-is-settled = { $card } уже занимает свой столбец.
can-go-home = { $card } может уйти в дом.
column-is-empty = Есть пустой столбец.
host-free = Карта { $card } свободна в столбце { $column }.
host-buried =
    { $count ->
        [one] { $card } лежит в столбце { $column } под { $count } картой.
        [few] { $card } лежит в столбце { $column } под { $count } картами.
        [many] { $card } лежит в столбце { $column } под { $count } картами.
       *[other] { $card } лежит в столбце { $column } под { $count } картами.
    }
host-same-column = { $card } лежит в том же столбце.
hosts-face-down =
    { $count ->
        [1] Вторая карта ещё закрыта.
       *[other] Обе карты ещё закрыты.
    }
host-home = { $card } уже в доме.
host-face-down = Карта { $card } ещё закрыта.

## Refusals

refusal-face-down = Карта { $card } не открыта.
refusal-already-home = { $card } уже в доме, оттуда карты не возвращаются.
refusal-covered = На карте { $card } лежат другие.
refusal-same-column = { $card } уже в этом столбце.
refusal-not-a-king = В пустой столбец можно положить только короля.
refusal-no-empty-column = Пустых столбцов нет.
refusal-not-next = Сначала в дом идёт { $first }, и только потом { $card }.
refusal-card-has-no-move = Карту { $card } некуда положить.
refusal-several-moves = Для карты { $card } есть несколько мест.
refusal-choices = Выберите один из ходов: { $moves }.
refusal-empty-column = Столбец { $column } пуст.
refusal-none-fits = Из открытых карт столбца { $column } ни одна не ложится на карту { $target }.
refusal-no-king = В пустой столбец можно положить только короля, а в столбце { $column } открытых королей нет.
refusal-several-fit = Туда подходит несколько карт из столбца { $column }.
refusal-unknown-card = Откройте карту в столбце { $column }. Что это за карта?
not-turned-up = Это не может быть { $card }.
turns-up-next = { $card } уходит в дом. Откройте следующую карту в столбце { $column }. Что это за карта?
turned-up-instead = Какая карта была в столбце { $column }, если не { $card }?
seen-in-column = Эта карта уже открыта в столбце { $column }.
seen-at-home = Эта карта уже в доме.
nothing-named = В этой партии вы ещё не вводили карт.
correct-in-text = Чтобы заменить карту, заданную с самого начала, исправьте её в тексте партии и откройте его снова.
turns-up-under = Отправьте в дом ещё: { $cards }. Затем откройте карту в столбце { $column }. Что это за карта?
mend-which = Значит, ошибка в одной из прежних карт. Какую карту вы сейчас открыли?
mend-in-column = У меня в столбце { $column } лежит { $card }. Какая карта там на самом деле?
mend-at-home = У меня в доме лежит { $card }. Какая карта ушла туда на самом деле?
mend-seen = { $card } не может там лежать.
mend-not-at-home = Если это { $card }, а не { $wrong }, в доме выходит пропуск. Отменяйте ходы, пока { $wrong } не вернётся в свой столбец, и исправьте карту там.
mend-unplayed = Ход { $step } не по правилам, поэтому не сделан.
real-moves = Переложите и настоящие карты: { $steps }.
real-moves-back = Если вы переложили настоящие карты, верните их: { $steps }.
real-home = { $cards } в дом
real-face-down = { $card } рубашкой вверх
real-as-shown = Разложите настоящие карты так, как показано.
real-game-over = Партия окончена: это тупик.
coach-started = Тренер играет вместе с вами, поэтому победа получит пометку «с помощью».
coach-stopped = Тренер больше не подсказывает. Чтобы вернуть его, попросите подсказку.
coach-needs-real-table = Тренер играет вместе с вами только за настоящим столом. Здесь можно попросить подсказку.
table-untitled = Эта позиция будет сыграна как «Юкон». Если это { $game }, добавьте над ней строку «Rules: { $game }».
not-named = Карту { $card } вы не вводили. Введены: { $cards }.
corrected = { $card } заменяет карту { $wrong }.
corrected-taking-back =
    { $count ->
        [one] { $count } последующий ход больше не подходит и отменён.
        [few] { $count } последующих хода больше не подходят и отменены.
        [many] { $count } последующих ходов больше не подходят и отменены.
       *[other] { $count } последующих ходов больше не подходят и отменены.
    }
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
cannot-finish = Завершать автоматически ещё рано.
no-game = Партии пока нет. Сначала начните её.
no-such-game = Такой партии нет.
no-such-rules = Игры «{ $text }» нет. Выберите одну из этих: { $names }.
not-in-kpat = В KPat нет игры «{ $game }». Сохраните вместо этого запись партии.
no-such-line = В этой партии нет такой попытки.
nothing-to-give-up = Сдаться можно только в неоконченной партии.
no-earlier-game = Прошлой партии нет, возвращаться некуда.
no-such-move = Партия заканчивается на { $count }-м ходу.
one-source = Укажите что-то одно: «deal», «text» или «data».
bad-request = Это не запрос: { $cause }.
unknown-field = У этой команды нет поля «{ $name }», оно пропущено.
no-first-part = Передача файла прервалась. Начните её заново.
bad-setting = Возможные значения «{ $name }»: { $values }.
no-such-setting = Настройки «{ $name }» нет. Есть такие: { $names }.
outdated = Пока готовился ответ, позиция изменилась.

## Other windows and storage

stale = Партия изменилась в другом окне, поэтому ход не сделан. Вот как она выглядит сейчас.
caught-up = Партия изменилась в другом окне. Вот как она выглядит сейчас.
cannot-save = Внимание: не удаётся сохранить ({ $cause }). Можно играть дальше, но при выходе новые ходы пропадут. Файл: { $place }
cannot-read = Внимание: не удаётся прочитать { $place } ({ $cause }). Файл оставлен как есть, можно играть дальше.
saving-again = Сохранение снова работает, ничего не пропало.
saving-aside = Ваши ходы пишутся в запасную копию: файл этой партии занят или недоступен. Ничего не пропадёт: потом они объединятся.
later-release = Внимание: файл { $place } записан более новой версией «Юкона». Он оставлен как есть.
file-gone = Внимание: пропал файл вашей прошлой партии: { $place }
damaged = Внимание: повреждённый файл отложен. Он сохранён как { $place }
damaged-recovered =
    { $count ->
        [0] Внимание: сохранённая партия повреждена, удалось восстановить только её начало. Файл сохранён как { $place }
        [one] Внимание: сохранённая партия повреждена, удалось восстановить { $count } ход. Файл сохранён как { $place }
        [few] Внимание: сохранённая партия повреждена, удалось восстановить { $count } хода. Файл сохранён как { $place }
        [many] Внимание: сохранённая партия повреждена, удалось восстановить { $count } ходов. Файл сохранён как { $place }
       *[other] Внимание: сохранённая партия повреждена, удалось восстановить { $count } ходов. Файл сохранён как { $place }
    }

## Faults in text

on-line = строка { $line }:
fault-too-large = Слишком большой объём: предел — 16 МБ.
fault-too-many-moves = Слишком много ходов: предел — 100 000.
fault-not-text = Это двоичный файл, а не партия «Юкона». Если это текст, сохраните его в UTF-8.
fault-encoding = Эта строка не в UTF-8. Сохраните файл в UTF-8 и откройте снова.
fault-unknown-line = Непонятно, что значит «{ $text }». Если это просто примечание, начните его со знака #.
fault-may-name-game = Возможно, «{ $text }» — название игры. Напишите вместо этого «Rules: Yukon», «Rules: Russian» или «Rules: Alaska».
fault-may-name-order = Возможно, «{ $text }» задаёт порядок карт. Запишите каждый столбец, начиная с самой глубокой карты, а эти слова уберите.
fault-may-name-program = Возможно, «{ $text }» — другая программа, где расклады нумеруются иначе. Уберите эти слова и напишите 172 для расклада KPat или pysol:172 для PySolFC.
fault-may-name-count = Возможно, «{ $text }» указывает, какие карты закрыты. Отметьте это в столбцах, а эти слова уберите.
fault-counted-and-named = Возможно, это число закрытых карт, но названы все 52 карты.
fault-beside-table = «{ $text }» стоит правее седьмого столбца. Запишите дома отдельной строкой, например «Foundations: 2C AH», а если они пусты, не указывайте их.
read-as-table =
    { $count ->
        [0] Прочитано: { $game }, закрытых карт нет.
        [one] Прочитано: { $game }, { $count } закрытая карта.
        [few] Прочитано: { $game }, { $count } закрытые карты.
        [many] Прочитано: { $game }, { $count } закрытых карт.
       *[other] Прочитано: { $game }, { $count } закрытых карт.
    }
read-as-deal = Прочитано: { $game }, расклад { $deal }.
read-as-moves =
    { $count ->
        [one] Дальше записан { $count } ход.
        [few] Дальше записано { $count } хода.
        [many] Дальше записано { $count } ходов.
       *[other] Дальше записано { $count } ходов.
    }
fault-no-game = Здесь нет партии. Укажите расклад, например «Deal: 172», или семь столбцов позиции.
fault-not-a-card = «{ $text }» — не карта. Попробуйте 8H, TS или 10♠.
fault-not-a-move = «{ $text }» — не ход. Попробуйте 8H-9S, KD-E или 2C-F.
fault-not-a-deal = «{ $text }» — не расклад. Попробуйте 172, pysol:32001, russian:172, daily или daily:2026-12-25.
fault-not-a-range = «{ $text }» — не диапазон. Сначала укажите меньшее число: 1..1000 или pysol:32000..41999.
fault-no-such-deal = Расклада «{ $text }» нет. Номера идут от 1 до { $last }.
fault-doubled = { $card } встречается дважды.
fault-doubled-on-line = { $card } встречается дважды в строке { $line }.
fault-doubled-on-lines = { $card } встречается дважды: в строках { $first } и { $second }.
fault-missing =
    { $count ->
        [1] Не хватает карты { $cards }.
       *[other] Не хватает карт: { $cards }.
    }
fault-unknown-count = Карт, записанных как <??>: { $unknown }, а неназванных: { $absent }. Эти числа должны совпадать.
fault-extra-column = Это восьмой столбец, а их должно быть семь.
fault-few-columns = Столбцов должно быть семь, а здесь их { $count }. Пустой столбец обозначьте знаком -.
fault-column-order = Здесь должен быть столбец { $column }.
fault-face-down-on-top = Закрытая карта лежит на открытой. Запишите каждый столбец, начиная с самой глубокой карты.
fault-bracket = У скобки нет пары. Закрытая карта записывается так: <8H>.
fault-unclear-face-down = Непонятно, какие из этих карт закрыты.
fault-unclear-order = Число стоит после карт, поэтому непонятно, с какого конца у этого столбца верхняя карта.
fault-unlike-a-deal = Карт получается не 52. В столбце { $column } закрытых — { $down }, открытых — { $up }, а в новом раскладе их { $dealtdown } и { $dealtup }.
face-down-form = Если они закрыты, поставьте в начале каждого столбца по значку на карту или их число: <??> <??> KH JS или (2) KH JS.
fault-unclear-row = Похоже, строки идут поперёк столбцов, но в этой строке непонятно, какая карта в каком столбце. Поставьте - в каждый пропуск или запишите каждый столбец отдельной строкой.
fault-other-json = Похоже на JSON другой программы. «Юкон» не может понять, в каком порядке записаны столбцы и какие карты закрыты.
board-form = Запишите каждый из семи столбцов отдельной строкой, начиная с самой глубокой карты. Закрытую карту пишите как <9H>, а неизвестную — как <??>: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = На последней <??> в этом столбце ничего не лежит, значит, она открыта. Укажите, что это за карта.
fault-second-foundation = { $card } — уже второй дом этой масти. Укажите только верхнюю карту каждой масти.
fault-second-game = Здесь начинается вторая партия. В файле может быть только одна.
fault-unknown-format = Эта версия «Юкона» не знает формата «{ $text }». Возможно, его знает более новая.
fault-other-rules = Это игра «{ $text }», а не «Юкон», «Русский» или «Аляска».
fault-two-rules = Указаны правила сразу двух игр: { $first } и { $second }.
fault-illegal-move = Ход { $number } ({ $step }) не по правилам.
fault-json = Этот файл «Юкона» повреждён или обрывается на строке { $line }, поэтому ничего не прочитано.
fault-not-ours = В этом файле JSON нет партий «Юкона». Если это позиция из другой программы, «Юкон» не может понять, в каком порядке записаны столбцы и какие карты закрыты.
fault-history-too-large = История слишком велика: предел — 1 ГБ, около миллиона партий.
fault-later-release = Файл записан более новой версией «Юкона», и эта версия не может его прочитать.
no-move-recovered = В повреждённом файле не удалось прочитать ни одного хода, поэтому он не открыт.
some-moves-recovered = Внимание: файл повреждён. Прочитаны только ходы, сделанные по правилам.

## Other programs' files

place-line = Ошибка в строке { $line }.
place-byte = Ошибка в байте { $byte }.
import-too-large = Файл слишком велик: в нём больше 16 МБ, больше 100 000 ходов или больше данных, чем вмещает партия.
import-other-game = Здесь сохранена игра { $name }, а не «Юкон», «Русский» или «Аляска».
import-no-cards = В сохранённой партии нет карт.
import-cut-short = Файл обрывается.
import-damaged = Файл повреждён: в нём не должно быть «{ $text }».
import-bad-deck = Карты не составляют одну полную колоду.
import-impossible = Ни в одной партии карты не могли так лечь.
import-partial =
    { $count ->
        [1] Внимание: удалось прочитать только первый ход.
        [one] Внимание: удалось прочитать только { $count } ход от начала.
        [few] Внимание: удалось прочитать только { $count } хода от начала.
        [many] Внимание: удалось прочитать только { $count } ходов от начала.
       *[other] Внимание: удалось прочитать только { $count } ходов от начала.
    }
import-position-only = Внимание: позиция открыта без ходов.
import-not-the-deal = Внимание: это не карты расклада { $deal }, поэтому у партии нет номера.
import-ace-sent-home = { $card } уходит в дом: со свободным тузом здесь всегда так.
import-ace-moved = После { $number }-го хода карту { $card } положили в столбец. Здесь туз остаётся в доме, поэтому этот ход пропущен.
import-taken-back = Ход { $number } забирает карту { $card } из дома. Здесь так нельзя, поэтому партия начинается после него.
not-one-game = В этом файле не одна партия, а статистика или много партий. Импортируйте его.
imported-history = Добавлено партий из файла: { $count } из { $total }.
imported-merged = Обновлено партий: { $count }.
imported-known = Остальные здесь уже были.
imported-moved = Теперь на столе позиция, на которой остановилась другая копия.
imported-other-lines = Ваши ходы — в разделе «Прошлые попытки».
imported-unsaved = Не удалось сохранить партий: { $count }.
import-cannot-save = Не удаётся сохранить ({ $cause }). Устраните причину и импортируйте файл снова. Путь: { $place }
imported-damaged =
    { $count ->
        [1] Внимание: партия { $id } в файле повреждена. Прочитано всё, что удалось.
        [one] Внимание: в файле повреждена { $count } партия, первая из них — { $id }. Прочитано всё, что удалось.
        [few] Внимание: в файле повреждены { $count } партии, первая из них — { $id }. Прочитано всё, что удалось.
        [many] Внимание: в файле повреждено { $count } партий, первая из них — { $id }. Прочитано всё, что удалось.
       *[other] Внимание: в файле повреждено { $count } партий, первая из них — { $id }. Прочитано всё, что удалось.
    }
imported-later = Внимание: пропущено партий из более новой версии «Юкона»: { $count }.
imported-totals = Добавлена статистика { $program } по игре «{ $game }»: сыграно { $played }, выиграно { $won }.
imported-broken = Внимание: файл повреждён или обрывается на строке { $line }. Прочитаны только партии до неё.
cannot-export = Ваши партии не удаётся прочитать, поэтому копия не создана.
export-incomplete = Внимание: в копию не попали партии, которые не удалось прочитать: { $count }.
import-not-found = В папке { $place } нет статистики { $program }. Если у вас есть файл { $name } из этой программы, передайте его команде yukon import.
import-several-installs = Найдено несколько установок { $program }. Одна может быть копией, поэтому учтена только та, где больше всего партий.
import-several-players =
    { $count ->
        [one] Партии { $count } игрока из файла учтены вместе.
        [few] Партии { $count } игроков из файла учтены вместе.
        [many] Партии { $count } игроков из файла учтены вместе.
       *[other] Партии { $count } игроков из файла учтены вместе.
    }
imported-nothing = Все эти партии уже учтены.

## The solver

verdict-winnable = Да, вы ещё можете выиграть.
verdict-unwinnable = Нет, эту партию уже не выиграть.
verdict-never = Нет, эту партию нельзя было выиграть, как ни играй.
verdict-unknown = Мне не удалось выяснить, можно ли выиграть эту партию.
amended = Позиция исправлена. Играйте дальше.
amended-from-here = Позиция исправлена. Играйте дальше, но прежние ходы уже не отменить.
not-a-real-table = Исправить позицию можно только за настоящим столом, когда закрытые карты не указаны.
needs-every-card = Не могу сказать, не зная закрытых карт. Подсказка работает и без них.
kpat-needs-every-card = Для KPat нужны все карты, а закрытые неизвестны.
never-winnable = Эту партию нельзя было выиграть с самого начала, так что возвращаться некуда.
rewind-not-needed = Отсюда ещё можно выиграть, поэтому ничего не отменено.
would-peek = Придётся подсмотреть закрытые карты, и победа получит пометку «с помощью».
would-peek-again = Чтобы продолжить, выберите «Разбор» ещё раз.
peeked = Пришлось подсмотреть закрытые карты, и победа получит пометку «с помощью».
rewound =
    { $count ->
        [1] Отменён проигрышный ход { $step }. Отсюда можно выиграть.
        [one] Отменён { $count } ход, включая проигрышный: { $step }. Отсюда можно выиграть.
        [few] Отменено { $count } хода, включая проигрышный: { $step }. Отсюда можно выиграть.
        [many] Отменено { $count } ходов, включая проигрышный: { $step }. Отсюда можно выиграть.
       *[other] Отменено { $count } ходов, включая проигрышный: { $step }. Отсюда можно выиграть.
    }
solution =
    { $count ->
        [one] Вот как выиграть за { $count } ход.
        [few] Вот как выиграть за { $count } хода.
        [many] Вот как выиграть за { $count } ходов.
       *[other] Вот как выиграть за { $count } ходов.
    }
stopped = Остановлено. Ваш ход.
not-counted = Результат прошлой партии не изменится, эта попытка вне зачёта.
playing-on =
    { $number ->
        [0] Играем с самого начала.
       *[other] Играем дальше с { $number }-го хода.
    }

## The coach

hint = Подсказка: { $step }.
hint-won = Вы выиграли.
hint-look-home = Одну карту можно без риска отправить в дом.
hint-look =
    { $count ->
        [one] Взгляните на столбец { $column }: карту можно открыть за { $count } ход.
        [few] Взгляните на столбец { $column }: карту можно открыть за { $count } хода.
        [many] Взгляните на столбец { $column }: карту можно открыть за { $count } ходов.
       *[other] Взгляните на столбец { $column }: карту можно открыть за { $count } ходов.
    }
hint-step = Шаг { $number } из { $count }: { $step }.
hint-chance = Шанс на победу: { $chance }.
hint-chance-winnable = Шанс на победу, если расклад можно выиграть: { $chance }.
hint-avoids = Ход { $step } привёл к поражению, поэтому подсказка его избегает.
hint-beware = Осторожно: ход { $step } уже приводил вас к поражению.
hint-safe-home = Эта карта больше не нужна другим.
hint-turns-up = Так откроется карта в столбце { $column }.
hint-prepares =
    { $count ->
        [one] За { $count } ход вы откроете карту в столбце { $column }.
        [few] За { $count } хода вы откроете карту в столбце { $column }.
        [many] За { $count } ходов вы откроете карту в столбце { $column }.
       *[other] За { $count } ходов вы откроете карту в столбце { $column }.
    }
hint-wins =
    { $count ->
        [1] Это победный ход.
        [one] Так вы выиграете за { $count } ход.
        [few] Так вы выиграете за { $count } хода.
        [many] Так вы выиграете за { $count } ходов.
       *[other] Так вы выиграете за { $count } ходов.
    }
hint-no-way-forward = Это тупик: больше нельзя ни открыть карту, ни выиграть. Остаётся только доиграть.
hint-no-way-found = Я не вижу выхода, хотя он, может быть, есть.
effect-frees-host = Так освободится { $target } для карты { $card }.
effect-frees-for-home = Так { $card } освободится и сможет уйти в дом.
effect-empties = Так столбец { $column } освободится для карты { $card }.
effect-builds = Следом в дом сможет уйти { $card }.
effect-separates = Так { $target } уйдёт с карты { $card }, которой нужно на неё лечь.
effect-rearranges = Это подготовка к одному из следующих ходов.

## The daily and its calendar

daily-done = Расклад дня за { $date } выигран.
daily-won-before = Этот расклад дня вы уже выигрывали.
daily-won-late = Победа с опозданием попадёт в календарь, но не в серию.
daily-streak =
    { $count ->
        [one] Серия: { $count } день подряд.
        [few] Серия: { $count } дня подряд.
        [many] Серия: { $count } дней подряд.
       *[other] Серия: { $count } дней подряд.
    }
daily-next = Новый расклад дня — в полночь, через { $wait }.
daily-next-utc = Новый расклад дня — в полночь по UTC, через { $wait }.
daily-is-ready = Сегодняшний расклад дня готов.
daily-wait =
    { $hours ->
        [0] { $minutes } мин
       *[other] { $hours } ч { $minutes } мин
    }
daily-play = Играть
daily-see = Открыть партию
daily-try = попытка { $number }
daily-share-title = Пасьянс «{ $game }», расклад дня за { $date }
daily-share-streak =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
        [many] { $count } дней подряд
       *[other] { $count } дней подряд
    }
daily-share-command = Сыграйте и вы: yukon play { $deal }
daily-no-help = Без помощи
daily-no-help-or-undo = Без помощи и отмен
daily-help = С помощью: { $kinds }
daily-help-hint = подсказки
daily-help-verdict = подсмотренные карты
daily-help-solution = показ победы
daily-help-file = ходы из файла
daily-help-other = другие советы
daily-other-deal = В раскладе дня за { $date } другие карты, так что это обычная партия.
fault-not-a-day = «{ $text }» — не месяц и не день. Попробуйте 2026-12, 2026-12-25 или russian:2026-12.
badge-past-day = Прошедший день
badge-future-day = Будущий день
daily-to-come = Расклад дня за { $date } ещё впереди. Победа будет засчитана, когда этот день наступит.
calendar-title = { $game }: расклады дня
calendar-streak = Серия
calendar-best-streak = Лучшая серия
calendar-all-won = Всего выиграно
calendar-trophies = Кубки
calendar-trophy = Кубок: вы выиграли все расклады дня в этом месяце.
calendar-won = Выигран
calendar-won-late = Выигран позже
calendar-unfinished = Не окончен
calendar-missed = Пропущен
calendar-open = Ещё не сыгран
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
key-calendar = Календарь
key-copy-result = Копировать результат
key-copied = Скопировано
screen-calendar-key = Нажмите #, чтобы открыть календарь и поделиться результатом.
screen-result-copied = Скопировано, если терминал это позволяет.
screen-result-prints = Результат выводит и команда «yukon calendar ДАТА».
plain-calendar-missed = Пропущены: { $days }.
plain-calendar-run = с { $first } по { $last }
plain-calendar-commands = Чтобы сыграть, введите daily и дату: daily { $date }. Введите share и дату, чтобы получить результат, или calendar и месяц.
plain-daily-won = Введите share, чтобы поделиться результатом, или calendar.
plain-nothing-to-share = Расклад дня за { $date } ещё не выигран, так что делиться пока нечем.
page-calendar = Расклады дня
page-share-result = Поделиться результатом
page-result = Ваш результат

## The review

review-title = Разбор
review-won =
    { $count ->
        [one] Вы выиграли за { $count } ход.
        [few] Вы выиграли за { $count } хода.
        [many] Вы выиграли за { $count } ходов.
       *[other] Вы выиграли за { $count } ходов.
    }
review-winnable = Вы ещё можете выиграть.
review-undecided = Не могу сказать, можно ли выиграть эту партию.
review-unknown-cards = Я могу судить только по открытым картам.
review-no-risk = Рискованных ходов у вас не было.
review-best-card = Самая удачная карта, { $card }, открылась на { $number }-м ходу.
review-lost-try = В одной из прошлых попыток ход { $number } ({ $step }) привёл к поражению.
review-risky = Ход { $number } ({ $step }) был рискованным.
review-very-risky = Ход { $number } ({ $step }) был очень рискованным.
review-took-place = Он занял место, которое могло понадобиться карте { $card }.
review-better = Ход { $step } был надёжнее.
review-better-digs =
    { $count ->
        [1] Ход { $step } был лучше: он открывает карту в столбце { $column }.
        [one] Лучше было начать с хода { $step }: так карта в столбце { $column } открывается за { $count } ход.
        [few] Лучше было начать с хода { $step }: так карта в столбце { $column } открывается за { $count } хода.
        [many] Лучше было начать с хода { $step }: так карта в столбце { $column } открывается за { $count } ходов.
       *[other] Лучше было начать с хода { $step }: так карта в столбце { $column } открывается за { $count } ходов.
    }
review-better-loses = Ход { $step } выглядел надёжнее, но при таких закрытых картах проигрывал. Вам повезло.
review-plan = Так победа не уйдёт: { $steps }.
review-slip = Ход { $number } ({ $step }) почти не уступал лучшему.
review-next = Ход { $number }: { $step }.
review-end = Это последняя позиция.
review-lost-already = К этому времени партия уже была проиграна.
review-cost =
    { $count ->
        [one] Вы потеряли { $count } очко.
        [few] Вы потеряли { $count } очка.
        [many] Вы потеряли { $count } очков.
       *[other] Вы потеряли { $count } очков.
    }
review-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очков
    }
review-accuracy = Вначале точность равна 100. Каждый ход, который вы выбрали сами с первого раза, отнимает очки за риск, заметный по открытым картам. Подсказки, повторные попытки и везение не в счёт.
review-moments = Важные моменты
review-no-moments = Ни один ход сам по себе многого не изменил.
review-undone = Прошлые попытки
review-is-try = Прошлая попытка
review-standing = Назад к текущей партии
review-moves = Ходы партии
undone-lost = В одной из прошлых попыток ход { $number } ({ $step }) привёл к поражению.
undone-too-late = На { $number }-м ходу вы пробовали сыграть { $step }, но партия уже была проиграна.
undone-winnable = На { $number }-м ходу вы пробовали сыграть { $step }. Так ещё можно было выиграть.
undone-unknown = На { $number }-м ходу вы пробовали сыграть { $step }.
offer-try-better = Ещё раз
offer-watch = Показать
offer-next-moment = След. момент
offer-back-to-moment = Готово
offer-turn-over = Открыть карты
offer-turn-back = Закрыть карты
offer-play-on = Играть дальше
offer-play-myself = Теперь я
offer-review-last = Разобрать
offer-see-try = К той попытке

## The lesson of a lost game

lesson-lost-by = Ход { $number } ({ $step }) привёл к поражению.
lesson-needed = Вашей карте { $card } была нужна карта { $target }.
lesson-needed-hidden = Закрытой карте { $card } была нужна карта { $target }.
lesson-needed-better = Карту { $target } стоило приберечь для карты { $card }.
lesson-in-play = На карту { $target } ещё нужно было положить карту { $card }.
lesson-in-play-hidden = На карту { $target } ещё нужно было положить закрытую карту { $card }.
lesson-in-play-better = Карту { $target } стоило оставить, чтобы положить на неё карту { $card }.
lesson-column = Этот пустой столбец был нужен карте { $card }.
lesson-column-hidden = Этот пустой столбец был нужен закрытой карте { $card }.
lesson-column-better = Этот пустой столбец стоило приберечь для карты { $card }.
lesson-elsewhere = Карту { $card } надо было положить на карту { $target }.
lesson-foundation = Карту { $card } надо было отправить в дом.
lesson-own-column = Карту { $card } надо было положить в пустой столбец.
lesson-covered = Он накрыл карту { $card }, а её стоило отправить в дом.
lesson-free = Он накрыл карту { $card } слишком рано: сначала нужен был ход { $step }.
lesson-too-soon = Вы поспешили: сначала нужен был ход { $step }.
lesson-plan-first = Сначала нужны были другие ходы, последний из них — { $step }.
lesson-was-hidden = Карта { $card } была ещё закрыта.
lesson-never = Этот расклад нельзя было выиграть.
lesson-never-one = Как ни играй, карту { $card } не вызволить.
lesson-never-some = Рано или поздно в нём застревает одна из этих карт: { $cards }.

## What the face-up cards showed

seen-it = Это можно было заметить.
seen-all = Все карты были известны.
seen-only-place = Карту { $card } больше не на что было положить.
seen-other-gone = Другое место для карты { $card } — только { $other }, но эта карта уже ушла в дом.
seen-other-hidden = Другое место для карты { $card } — только { $other }, но эта карта ещё была закрыта.
seen-other-buried = Другое место для карты { $card } — только { $other }, но эта карта лежала под другими.
seen-deeper =
    { $count ->
        [1] Под картой { $card } была закрытая карта, а под картой { $other } — ни одной.
        [one] Под картой { $card } была { $count } закрытая — больше, чем под картой { $other }.
        [few] Под картой { $card } было { $count } закрытые — больше, чем под картой { $other }.
        [many] Под картой { $card } было { $count } закрытых — больше, чем под картой { $other }.
       *[other] Под картой { $card } было { $count } закрытых — больше, чем под картой { $other }.
    }
seen-planned = А вот ход картой { $card } вёл к закрытой карте в столбце { $column }.
seen-hidden-king = Карта { $card } ещё не открылась, и ей мог понадобиться столбец.
seen-other-king = Карта { $card } была на виду, и своего столбца у неё не было.
seen-ready = Карту { $card } уже можно было отправить в дом.
seen-same-column = Карта { $card } осталась в одном столбце с нужной ей картой { $target }.
seen-aimless = Этот ход не помогал открыть карту, так что мог подождать.
seen-dig =
    { $count ->
        [one] За { $count } ход можно было открыть карту в столбце { $column }.
        [few] За { $count } хода можно было открыть карту в столбце { $column }.
        [many] За { $count } ходов можно было открыть карту в столбце { $column }.
       *[other] За { $count } ходов можно было открыть карту в столбце { $column }.
    }
luck-deal = Просто не повезло, вашей вины тут нет.
luck-hint = Не повезло: вы послушались подсказки, а подсказки не видят закрытых карт.
luck-same = Не повезло: судя по открытым картам, ваш ход был лучшим.
luck-best-loses = Не повезло: судя по открытым картам, тренер здесь тоже проиграл бы.
luck-no-warning = Не повезло: по открытым картам явной опасности видно не было.

## Watching a better plan, and trying a better move

plan-step = Шаг { $number } из { $count }: { $step }.
plan-keeps-win = Теперь опасность позади, и партию ещё можно выиграть.
plan-safer = Так было надёжнее.
plan-loses = Так казалось надёжнее, но отсюда партию уже не выиграть.
try-begin = Найдите ход лучше, чем { $step }.
try-as-played = { $step } — так вы и сыграли. Попробуйте другой ход.
try-loses = Ход { $step } тоже проигрывает. Попробуйте другой.
try-unlucky = Ход { $step } на вид хорош, но при таких закрытых картах проигрывает. Попробуйте другой.
try-risky = Ход { $step } тоже рискованный. Попробуйте другой.
try-undecided = Не могу сказать, сохраняет ли ход { $step } победу. Попробуйте другой.
try-go-on = { $step } — пока неплохо. Что дальше?
try-go-on-danger = Хорошо: ход { $step } сохраняет победу, но опасность ещё не миновала. Что дальше?
try-keeps-win = Да! После хода { $step } партию ещё можно выиграть.
try-safer = Да! Ход { $step } надёжнее.

## The proof that a game is lost

why-winnable = Партия не проиграна: её ещё можно выиграть.
why-won = Партия не проиграна: она выиграна.
why-stuck = Карта { $card } застряла навсегда.
why-stuck-too = Карта { $card } тоже застряла.
why-needs-one = Для победы рано или поздно понадобится ход { $step }.
why-needs-any = Для победы рано или поздно понадобится один из этих ходов: { $steps }.
why-after = Если сыграть { $step }, карта { $card } застрянет навсегда.
why-after-two = Если сыграть { $step }, а потом { $then }, карта { $card } застрянет навсегда.
why-place-gone = Её не положить на карту { $target }: та уже в доме.
why-place-on-top = Её не положить на карту { $target }: та застряла поверх неё.
why-place-under-it = Её не положить на карту { $target }: та лежит под ней.
why-place-under = Её не положить на карту { $target }: та заперта под картой { $under }.
why-no-column = Для неё не освободить ни один столбец.
why-covered = В дом ей не уйти: на ней застряла карта { $under }.
why-follows-under-it = Сначала в дом должна уйти карта { $card }, которая лежит под ней.
why-follows = Сначала в дом должна уйти карта { $card }, запертая под картой { $under }.
why-all-wait = Выходит, каждая ждёт другую, и ни одна не может пойти первой.
why-more-stuck = Так же застряли и другие карты, и ни одна не может пойти первой.
why-hidden-card = { $card } (закрытая карта в столбце { $column })
no-such-part = Такого шага нет.

## The review in the terminal and the page

plain-review-commands = Введите at { $number }, чтобы прочитать позицию после этого хода, или from { $number }, чтобы играть с неё. moments перечислит важные моменты, а accuracy — на что ушли очки.
plain-trying = Введите ход или board, чтобы прочитать позицию. done закончит попытку.
plain-has-undone = Введите undone для списка прошлых попыток.
key-other-move = Другой ход
key-try = Сыграть { $step }
page-moments = Моменты

## Puzzles

title-puzzle = Задача { $number }
title-own-puzzle = Из вашей партии
puzzle-goal =
    { $count ->
        [one] Откройте карту за { $count } ход.
        [few] Откройте карту за { $count } хода.
        [many] Откройте карту за { $count } ходов.
       *[other] Откройте карту за { $count } ходов.
    }
puzzle-right =
    { $count ->
        [one] Верно. Ещё { $count } ход.
        [few] Верно. Ещё { $count } хода.
        [many] Верно. Ещё { $count } ходов.
       *[other] Верно. Ещё { $count } ходов.
    }
puzzle-wrong =
    { $count ->
        [1] Ход { $step } возможен, но карту он не открывает.
        [one] После хода { $step } за { $count } ход не успеть.
        [few] После хода { $step } за { $count } хода не успеть.
        [many] После хода { $step } за { $count } ходов не успеть.
       *[other] После хода { $step } за { $count } ходов не успеть.
    }
puzzle-no-verdict = В задаче выигрывать партию не нужно.
puzzle-taken-back = Попробуйте ещё раз отсюда.
puzzle-nudge-column = Взгляните на столбец { $column }. Осталось ходов: { $count }.
puzzle-nudge-card = Переложите карту { $card }.
puzzle-nudge-move = Сыграйте { $step }.
puzzle-solution = Решение: { $steps }.
puzzle-solved = Решено!
puzzle-solved-helped = Решено с намёком.
puzzle-solved-second = Решено со второй попытки.
puzzle-solved-late = Решено, хоть и не сразу.
puzzle-shown = Вот и всё решение.
puzzle-earned =
    { $count ->
        [one] Ваш рейтинг вырос на { $count } очко.
        [few] Ваш рейтинг вырос на { $count } очка.
        [many] Ваш рейтинг вырос на { $count } очков.
       *[other] Ваш рейтинг вырос на { $count } очков.
    }
puzzle-cost =
    { $count ->
        [one] Ваш рейтинг снизился на { $count } очко.
        [few] Ваш рейтинг снизился на { $count } очка.
        [many] Ваш рейтинг снизился на { $count } очков.
       *[other] Ваш рейтинг снизился на { $count } очков.
    }
puzzle-miss-cost =
    { $count ->
        [one] Промах отнял { $count } очко.
        [few] Промах отнял { $count } очка.
        [many] Промах отнял { $count } очков.
       *[other] Промах отнял { $count } очков.
    }
puzzle-own = Здесь вы ошиблись. Найдите ход получше.
puzzle-own-again = В партии вы тоже сыграли { $step }. Есть ход получше.
puzzle-costs =
    { $count ->
        [one] Ход { $step } отнимает примерно { $count } победу из 100.
        [few] Ход { $step } отнимает примерно { $count } победы из 100.
        [many] Ход { $step } отнимает примерно { $count } побед из 100.
       *[other] Ход { $step } отнимает примерно { $count } побед из 100.
    }
puzzle-idle = Вреда от этого нет, но главный выбор ещё впереди.
puzzle-own-then = В партии вы сыграли { $played }. Тренер играет { $better }.
puzzle-own-returns = Эта задача вам ещё встретится.
offer-try-again = Ещё раз
offer-nudge = Намёк
offer-solution = Решение
offer-next-puzzle = Ещё задача
offer-own-mistake = Мои ошибки
offer-puzzle-progress = Успехи
offer-leave-puzzle = Моя партия
puzzle-has-no-number = У задачи из вашей партии нет номера, поэтому её можно только решать.
no-puzzle = На столе нет задачи.
no-such-puzzle = «{ $text }» — не задача. Задачи нумеруются с 1, например puzzle:17.
no-mistake-due = Сейчас нет ошибок, над которыми можно поработать. Их поможет найти разбор партии.
imported-puzzles = Добавлено уроков, результатов задач и ошибок: { $count }.
imported-no-puzzles = Внимание: часть результатов задач пропущена: они повреждены или записаны более новой версией «Юкона».
puzzles-title = Задачи
puzzles-intro = Откройте карту за наименьшее число ходов. Здесь же собраны ошибки из ваших партий. Текущая партия подождёт.
puzzles-lately =
    { $count ->
        [1] Первая задача изменила ваш рейтинг на { $change }.
        [one] За { $count } последнюю задачу ваш рейтинг изменился на { $change }.
        [few] За { $count } последние задачи ваш рейтинг изменился на { $change }.
        [many] За { $count } последних задач ваш рейтинг изменился на { $change }.
       *[other] За { $count } последних задач ваш рейтинг изменился на { $change }.
    } { $length ->
        [one] Сейчас у вас задачи на { $length } ход.
        [few] Сейчас у вас задачи на { $length } хода.
        [many] Сейчас у вас задачи на { $length } ходов.
       *[other] Сейчас у вас задачи на { $length } ходов.
    }
puzzles-rating = Рейтинг
puzzles-best-rating = Лучший рейтинг
puzzles-solved = Решено без помощи
puzzles-solved-lately = Из последних десяти
puzzles-mistakes-due = Отработать
puzzles-mistakes-mended = Исправлено

## Pause

paused = Партия на паузе.
key-pause = Пауза
page-pause = Пауза

## Someone to beat

par-pending = Тренер играет тот же расклад, не подсматривая…
par-only-you-won = Вы обыграли тренера: он не смог выиграть этот расклад, не подсматривая.
par-beaten = Вы обыграли тренера. Своих ходов у вас { $count }, у него — { $par }.
par-matched = У вас с тренером ничья. Своих ходов у каждого: { $par }.
par-both-won = Ходов, не считая автоматических: у вас { $count }, у тренера — { $par }. Он никогда не подсматривает.
par-coach-won =
    { $par ->
        [one] Тренер выиграл этот расклад, не подсматривая, за { $par } свой ход.
        [few] Тренер выиграл этот расклад, не подсматривая, за { $par } своих хода.
        [many] Тренер выиграл этот расклад, не подсматривая, за { $par } своих ходов.
       *[other] Тренер выиграл этот расклад, не подсматривая, за { $par } своих ходов.
    }
par-coach-lost = Тренер не смог выиграть этот расклад, не подсматривая.
par-both-lost = Тренер тоже не смог выиграть этот расклад.
offer-challenge = Бросить вызов
offer-compare = Сравнить
challenge-heading = Пасьянс «Юкон». { $title }.
challenge-friend = Ваш друг
challenge-you = Вы
challenge-won =
    { $count ->
        [one] { $name } выигрывает этот расклад за { $count } свой ход, время — { $time }.
        [few] { $name } выигрывает этот расклад за { $count } своих хода, время — { $time }.
        [many] { $name } выигрывает этот расклад за { $count } своих ходов, время — { $time }.
       *[other] { $name } выигрывает этот расклад за { $count } своих ходов, время — { $time }.
    }
challenge-lost =
    { $count ->
        [0] { $name } открывает все карты, но не выигрывает.
        [one] { $name } проигрывает этот расклад, не открыв { $count } карту.
        [few] { $name } проигрывает этот расклад, не открыв { $count } карты.
        [many] { $name } проигрывает этот расклад, не открыв { $count } карт.
       *[other] { $name } проигрывает этот расклад, не открыв { $count } карт.
    }
challenge-helped = Не обошлось без помощи.
challenge-replay = Это была не первая попытка.
challenge-dare = Сможете лучше?
challenge-badge = Своих ходов у соперника: { $count }
challenge-badge-lost = Закрытых карт у соперника: { $count }
challenge-waits = Когда ваша партия закончится, вы увидите обе рядом.
challenge-you-win = В этом вызове побеждаете вы.
challenge-friend-wins = { $name } побеждает в этом вызове.
challenge-draw = В этом вызове ничья.
challenge-you-chose = Вы выбирали ходы лучше.
challenge-friend-chose = { $name } на этот раз выбирает ходы лучше.
challenge-chose-alike = Вы выбирали ходы примерно на равных.
challenge-you-luckier = Вам везло больше.
challenge-friend-luckier = { $name } на этот раз удачливее.
challenge-luck-alike = Везло вам примерно одинаково.
challenge-parted = Ваши партии разошлись на { $number }-м ходу. Вы сыграли { $ours }. { $name } — { $theirs }.
challenge-same-moves = Вы сделали одни и те же ходы.
challenge-one-stopped = Вы делали одни и те же ходы, пока кто-то из вас не остановился.
challenge-row-result = Результат
challenge-row-moves = Свои ходы
challenge-row-time = Время
challenge-row-accuracy = Точность
challenge-row-help = Помощь
challenge-result-won = Победа
# Checked.
challenge-result-lost = Поражение: закрыто { $count }, в доме { $home }
challenge-aid-help = Да
challenge-aid-replay = Прошлая попытка
challenge-aid-undo = Только отмена ходов
challenge-aid-none = Нет
challenge-name = Ваше имя, если хотите
challenge-note = Друг получит те же карты и ваш результат, но не ваши ходы. В свои ходы не входят карты, которые ушли в дом сами или по команде «Завершить».
challenge-title = Вызов
challenge-send-back = Отправить ответ
not-finished = Партия ещё не окончена. Сначала выиграйте или сдайтесь.
cannot-challenge = Урок, задачу или позицию с неизвестными картами нельзя отправить как вызов.
not-challenged = На эту партию вас никто не вызывал.
own-challenge = Это ваш собственный вызов. Отправьте ссылку другу.
cannot-hand-over = Урок или задачу нельзя продолжить на другом устройстве.
too-long-for-a-link = Эта партия слишком длинная для ссылки. Сохраните её в файл.
bad-link = Ссылка обрезана или повреждена, поэтому ничего не открылось. Попросите прислать её снова и скопируйте целиком.
later-link = Эта ссылка из более новой версии «Юкона». Обновите игру и откройте ссылку снова.
key-copy-challenge = Копировать вызов
screen-challenge-prints = Чтобы принять вызов друга, вставьте его прямо на стол. Ваш вызов выводит команда «yukon challenge».
page-challenge = Бросить вызов
page-challenge-link = Ссылка для друга
page-challenge-chart = Закрытые карты, ход за ходом
page-newcomer = Впервые играете в «Юкон»? Эта партия вас подождёт.
page-hand-over = Продолжить на другом устройстве
page-hand-over-note = Наведите на код камеру другого устройства или откройте на нём ссылку. Партия на обоих одна и та же, и засчитывается она один раз. Перенести её обратно можно так же.
page-hand-over-link = Ссылка для ваших устройств
page-hand-over-code = QR-код ссылки

## The rules

rules-title = Правила
rules-goal = Отправьте все 52 карты в дом: каждую масть в свой, от туза до короля. В дом может уйти только свободная карта, на которой ничего не лежит, и обратно она не возвращается.
rules-building = Карту кладут на свободную карту другого цвета и на единицу старше: красную восьмёрку на чёрную девятку.
rules-building-russian = Карту кладут только на свободную карту той же масти и на единицу старше: 8♥ на 9♥.
rules-building-alaska = Карту кладут на свободную карту той же масти и на единицу старше или младше: 8♥ на 9♥ или на 7♥. Короля можно положить на даму, а двойку — на туза, но нельзя класть короля на туза или туза на короля.
rules-any-card = Переложить можно любую открытую карту, как бы глубоко она ни лежала. Карты поверх неё переносятся вместе с ней, даже если лежат не по порядку.
rules-turning = Закрытая карта открывается, как только вы её освободите. Свободный туз сразу уходит в дом.
rules-turning-alaska = Закрытая карта открывается, как только вы её освободите. Туз ждёт, пока вы сами отправите его в дом: он ещё может понадобиться своей двойке.
rules-kings = В пустой столбец можно положить только короля, вместе со всем, что на нём лежит. Колоды для добора нет.
in-short-yukon = Кладите по убыванию, чередуя цвета.
in-short-russian = Кладите по убыванию в масть.
in-short-alaska = В масть, вверх или вниз. Тузы в дом отправляете вы.

## The course

course-title = Уроки
course-intro = Короткие уроки прямо на картах. Ваша партия подождёт, а в статистику отсюда ничего не попадёт.
course-complete = Вы прошли все уроки. Любой можно повторить.
course-done = Пройден
title-lesson = { $title } ({ $number } из { $count })
no-such-lesson = Урока «{ $text }» нет. Укажите номер урока или одно из названий: { $names }.
learn-title-building = Как ходить
learn-title-kings = Короли и дома
learn-title-backwards = Думайте с конца
learn-title-purpose = Ходите с целью
learn-title-plan = Смотрите дальше
learn-title-deepest = Копайте, где глубже
learn-title-rival = Кому место нужнее?
learn-title-home = Не спешите в дом
learn-title-column = Столбец подождёт
learn-building = Карту кладут на карту другого цвета и на единицу старше. Всё, что лежит сверху, переносится вместе с ней.
learn-building-russian = Карту кладут только на карту той же масти и на единицу старше. Всё, что лежит сверху, переносится вместе с ней.
learn-building-alaska = Карту кладут на карту той же масти и на единицу старше или младше. Всё, что лежит сверху, переносится вместе с ней.
learn-building-1 = Карту кладут на карту другого цвета и на единицу старше. Ваш ход: { $card } на { $target }.
learn-building-1-russian = В «Русском» карту кладут только на карту той же масти и на единицу старше. Ваш ход: { $card } на { $target }.
learn-building-1-alaska = В «Аляске» карту кладут на карту той же масти и на единицу старше или младше. Ваш ход: { $card } на { $target }.
learn-building-2 = Ваша цель — открывать закрытые карты. Найдите ход на карту другого цвета и на единицу старше.
learn-building-2-russian = Ваша цель — открывать закрытые карты. Найдите ход на карту той же масти и на единицу старше.
learn-building-2-alaska = Ваша цель — открывать закрытые карты. Найдите ход: на этот раз на карту младше.
learn-building-3 = Переложить можно любую открытую карту, даже из-под других. Они перенесутся вместе с ней. Переложите карту { $card }.
learn-kings = В пустой столбец можно положить только короля. Для победы соберите в доме каждую масть, от туза до короля.
learn-kings-1 = В пустой столбец можно положить только короля. Переложите туда карту { $card }.
learn-kings-2 = Для победы соберите каждую масть в её доме, от туза до короля. На очереди { $card }: отправьте эту карту в дом.
learn-kings-2-alaska = Для победы соберите в доме каждую масть, от туза до короля. Здесь даже туз не уходит сам. Отправьте карту { $card } в дом.
learn-kings-3 = Здесь можно открыть карту за два хода. Когда не видите как, просите подсказку.
learn-backwards = Выберите карту, которая лежит на закрытой. Куда её можно положить и что для этого нужно убрать?
learn-purpose = Если ход не помогает открыть карту, пусть подождёт. Это место может быть нужнее другой карте.
learn-plan = Ближайшая закрытая карта — не всегда лучшая цель. Поищите путь длиннее, который оставит больше возможностей.
learn-plan-russian = Следите за картами, которые переносятся заодно. Попав в один столбец с нужной ей картой, карта может так до неё и не добраться.
learn-plan-alaska = Самый короткий путь часто неверен. У карты два места в своей масти, и она может лишиться обоих.
learn-deepest = Когда есть выбор, беритесь за столбец, где больше закрытых карт.
learn-rival = Картам одного достоинства и цвета, даже закрытым, нужны одни и те же места. Занимая место, подумайте, какой карте оно нужнее.
learn-home = На карту, ушедшую в дом, другую уже не переложить. Оставьте её в игре, пока она может пригодиться младшей карте.
learn-home-alaska = На карту, ушедшую в дом, другую уже не переложить. Оставьте её в игре, пока она может пригодиться следующей карте той же масти.
learn-column = Кладите короля в пустой столбец, только если у вас есть план. Другому королю столбец может быть нужнее.
learn-choose = Найдите лучший ход.
learn-turned = Да! Вы открыли карту.
learn-right = Да!
learn-whole-plan = Весь план: { $steps }.
learn-avoided =
    { $count ->
        [one] А вот ход { $step } отнял бы примерно { $count } победу из 100.
        [few] А вот ход { $step } отнял бы примерно { $count } победы из 100.
        [many] А вот ход { $step } отнял бы примерно { $count } побед из 100.
       *[other] А вот ход { $step } отнял бы примерно { $count } побед из 100.
    }
learn-ready = Этого достаточно, чтобы играть. Остальные уроки научат выигрывать чаще.
learn-guard = Это был последний урок. Переспрашивать вас перед грубой ошибкой?
learn-guard-on = Это был последний урок. Перед грубой ошибкой я вас переспрошу.
offer-next = Дальше
offer-next-lesson = Следующий урок
offer-skip-lesson = Пропустить
offer-play-a-game = Сыграть партию
offer-course = Уроки
offer-second-thought = Переспрашивать

## A second thought

# Checked.
second-thought-means = Я смотрю только на открытые карты. Победа получит пометку «с помощью», только если мне пришлось переспросить.
second-thought = { $step } — вы уверены?
ahead-loses = Этот ход проигрывает партию.
ahead-last-place = Этот ход отнимает у карты { $card } последнее свободное место.
ahead-other-king = Этот столбец может понадобиться карте { $card }.
ahead-same-column = Карта { $card } останется в одном столбце с нужной ей картой { $target }.
ahead-dig = Сначала взгляните на столбец { $column }.
ahead-aimless = Этот ход не помогает открыть карту.
offer-play-anyway = Всё же сыграть

## Skill

skill = Из 100 случайных раскладов вы выиграли бы примерно { $count }. Тренер выигрывает { $coach }.
skill-margin =
    { $count ->
        [one] Скорее всего, от { $low } до { $high }, судя по вашим решениям в { $count } последней партии.
        [few] Скорее всего, от { $low } до { $high }, судя по вашим решениям в { $count } последних партиях.
        [many] Скорее всего, от { $low } до { $high }, судя по вашим решениям в { $count } последних партиях.
       *[other] Скорее всего, от { $low } до { $high }, судя по вашим решениям в { $count } последних партиях.
    }
skill-rising =
    { $count ->
        [one] Вы делаете успехи: результат вырос с { $before } до { $now } за { $count } последнюю партию.
        [few] Вы делаете успехи: результат вырос с { $before } до { $now } за { $count } последние партии.
        [many] Вы делаете успехи: результат вырос с { $before } до { $now } за { $count } последних партий.
       *[other] Вы делаете успехи: результат вырос с { $before } до { $now } за { $count } последних партий.
    }
skill-falling =
    { $count ->
        [one] Результат снизился с { $before } до { $now } за { $count } последнюю партию.
        [few] Результат снизился с { $before } до { $now } за { $count } последние партии.
        [many] Результат снизился с { $before } до { $now } за { $count } последних партий.
       *[other] Результат снизился с { $before } до { $now } за { $count } последних партий.
    }
skill-steady =
    { $count ->
        [one] За { $count } последнюю партию результат заметно не изменился.
        [few] За { $count } последние партии результат заметно не изменился.
        [many] За { $count } последних партий результат заметно не изменился.
       *[other] За { $count } последних партий результат заметно не изменился.
    }
skill-to-come =
    { $count ->
        [one] Ещё { $count } партия — и здесь появится оценка вашего мастерства без учёта везения.
        [few] Ещё { $count } партии — и здесь появится оценка вашего мастерства без учёта везения.
        [many] Ещё { $count } партий — и здесь появится оценка вашего мастерства без учёта везения.
       *[other] Ещё { $count } партий — и здесь появится оценка вашего мастерства без учёта везения.
    }
focus-purpose = Вы часто делаете ходы, которые могли бы подождать.
focus-plan = Вы часто ходите без плана, когда карту нельзя открыть сразу.
focus-deepest = Вы часто берётесь за столбец, где закрытых карт мало, хотя доступен столбец поглубже.
focus-rival = Вы часто отнимаете последнее место, скажем чёрную девятку, у карты, которой оно нужнее.
focus-home = Вы часто отправляете в дом карту, которая ещё нужна другой.
focus-column = Вы часто занимаете пустой столбец слишком рано.
focus-cost =
    { $games ->
        [one] За { $games } последнюю партию
        [few] За { $games } последние партии
        [many] За { $games } последних партий
       *[other] За { $games } последних партий
    } { $count ->
        [0] это пока отняло у вас меньше одной победы.
        [one] это отняло у вас примерно { $count } победу.
        [few] это отняло у вас примерно { $count } победы.
        [many] это отняло у вас примерно { $count } побед.
       *[other] это отняло у вас примерно { $count } побед.
    }
focus-luck =
    { $count ->
        [0] Невезение не отняло ни одной.
        [one] Невезение отняло { $count } победу.
        [few] Невезение отняло { $count } победы.
        [many] Невезение отняло { $count } побед.
       *[other] Невезение отняло { $count } побед.
    }
focus-better = Тренировка по уроку «{ $title }» помогает. Промахов за десять партий: было { $before }, стало { $now }.
focus-no-better = Тренировка по уроку «{ $title }» пока не сказалась. Промахов за десять партий: было { $before }, стало { $now }.
offer-drill = Отработать
stats-drill = Чтобы это отработать: yukon play drill:{ $name }
plain-drill = Чтобы это отработать, введите drill { $name }.
plain-course = Введите learn, чтобы продолжить, или learn и номер нужного урока.

## Settings

settings-title = Настройки
setting-auto_home = Отправлять карты в дом, если это безопасно
setting-winnable_only = Только расклады, которые можно выиграть
setting-fair = Только честные расклады
# Checked.
fair-means = Честный расклад можно выиграть хорошей игрой, видя лишь открытые карты. С подсказками он сходится всегда, а другие хорошие ходы изредка подводят.
setting-difficulty = Сложность
setting-rules = Игра
setting-live_verdict = Метка «Можно выиграть» (считается помощью)
setting-second_thought = Переспрашивать перед грубой ошибкой
setting-language = Язык
setting-english_letters = Буквы A, J, Q и K на картах
setting-theme = Тема
setting-four_colour = Четырёхцветная колода
setting-animations = Анимация
setting-ascii = Только простые символы (ASCII)
setting-large_marks = Крупный текст и карты
setting-left_handed = Под левую руку
setting-mark_movable = Отмечать карты, у которых есть ход
setting-sounds = Звуки
setting-haptics = Вибрация
setting-hide_clock = Скрыть таймер
setting-back = Рубашка карт
setting-felt = Сукно
value-on = Вкл.
value-off = Выкл.
value-any = Любая
value-yukon = Юкон
value-russian = Русский
value-alaska = Аляска
value-easy = Легко
value-medium = Средне
value-hard = Трудно
value-auto = Авто
value-dark = Тёмная
value-light = Светлая
value-mountains = Горы
value-aurora = Северное сияние
value-lattice = Решётка
value-plain = Однотонная
value-green = Зелёное
value-blue = Синее
value-wine = Бордовое
value-slate = Серое

## Statistics

stats-title = Статистика
stats-played = Сыграно
stats-won = Побед
stats-won-without-help = Побед без помощи
stats-won-with-help = Побед с помощью
stats-lost = Поражений
stats-streak = Текущая серия
stats-best-streak = Лучшая серия
stats-best-time = Лучшее время
stats-fewest-moves = Минимум ходов
stats-win-rate = Доля побед
stats-unfinished = Не окончено
stats-best-time-without-help = Лучшее время без помощи
stats-fewest-moves-without-help = Минимум ходов без помощи
stats-played-elsewhere = Сыграно в других программах
stats-won-without-undo = Побед без отмен
stats-accuracy = Точность
stats-won-easy = Побед в лёгких раскладах
stats-won-medium = Побед в средних раскладах
stats-won-hard = Побед в трудных раскладах
won-of-played = { $won } из { $played }
accuracy = Точность { $accuracy }
stats-tally = Побед: { $won } из { $played }. Серия: { $streak }.
stats-new-best-time = Это ваше лучшее время.
percent = { $share }%
stats-played-in-kpat = Сыграно в KPat
stats-headline =
    { $played ->
        [one] Вы выиграли { $won } из { $played } партии.
        [few] Вы выиграли { $won } из { $played } партий.
        [many] Вы выиграли { $won } из { $played } партий.
       *[other] Вы выиграли { $won } из { $played } партий.
    }
stats-trend = Побед в последних партиях: { $won } из { $games }, а перед этим — { $before } из { $games }.
stats-empty = Оконченных партий пока нет.
stats-other-games = Другие ваши игры: { $games }. Их статистика: yukon stats --rules { $example }
stats-period =
    { $count ->
        [1] Партии по дням
        [one] Партии за каждые { $count } день
        [few] Партии за каждые { $count } дня
        [many] Партии за каждые { $count } дней
       *[other] Партии за каждые { $count } дней
    }
history-title = Прошлые партии
result-won = Победа
result-lost = Поражение
result-unfinished = Не окончена
stats-in-period = С { $date } выиграно { $won } из { $played }, в том числе с помощью — { $helped }.

## The command line

cannot-open = Не удаётся прочитать { $place }: { $cause }.
change-not-saved = Не удалось сохранить изменение.
give-up-which = Сдаться можно только в своей партии: в текущей или в past:N из «yukon history».
unfinished-none = У вас нет неоконченных партий.
needs-terminal = Для полноэкранной игры нужен терминал. Для конвейеров и программ чтения с экрана: yukon play --plain
survey-counts = Раскладов: { $deals }. Выиграно: { $won }. Проиграно: { $lost }. Неизвестно: { $unknown }.
survey-share = Доля побед: { $share }% (95%-й интервал: от { $low }% до { $high }%).
survey-proofs = Вердиктов с проверенным доказательством: { $certified }. Отклонено доказательств: { $uncertified }.
survey-uncertified = Доказательство для расклада { $deal } отклонено, поэтому его вердикт считается неизвестным.
proof-holds = { $name } { $verdict }: доказательство верно.
proof-none = Вердикт неизвестен, поэтому доказательство не записано. Попробуйте увеличить --nodes или --memory.
proof-cannot-write = Не удаётся записать { $place }: { $cause }.
proof-would-replace-game = { $place } — это сама партия. Выберите для доказательства другой файл.
proof-too-large = Размер больше { $megabytes } МБ, а это предел для доказательства.
proof-not-a-proof = Это не доказательство. Создать его можно так: yukon solve ПАРТИЯ --proof ФАЙЛ
proof-unsupported = Это доказательство в более новом формате или для других правил.
proof-other-game = Это доказательство для игры «{ $theirs }», а здесь — «{ $ours }».
proof-cut = Доказательство обрывается: его последняя строка — не «End».
proof-other-position = Это доказательство для другой позиции.
proof-unreadable = Не удаётся прочитать строку { $line } доказательства.
proof-illegal-move = Ход в строке { $line } доказательства не по правилам.
proof-does-not-follow = Утверждение в строке { $line } доказательства не обосновано.
proof-no-conclusion = Доказательство не доведено до вердикта.
typed-no-lines = Вы ещё не сделали ни одного хода.

## The plain dialogue

plain-welcome = Введите ход, например 8h 9s, или help. Каждый столбец читается с самой глубокой карты.
plain-help =
    Ходы: 8h 9s кладёт 8 червей на 9 пик. kd e переносит короля в пустой столбец. 2c f отправляет карту в дом. Просто 8h делает единственный ход этой картой. 2 4 — ход из столбца 2 в столбец 4. Карты вводятся английскими буквами: j — валет, q — дама, k — король, a — туз; c — трефы, d — бубны, h — черви, s — пики.
    Обзор: board читает весь стол, число от 1 до 7 — столбец, home — дома. moves перечисляет возможные ходы. where 8h говорит, куда можно положить эту карту. status — состояние партии, rules — правила.
    Игра: undo — отменить, redo — вернуть, restart — заново, finish — завершить, pause — пауза, quit — выйти. Каждый ход сохраняется. lines перечисляет прошлые попытки.
    С другом: challenge и ваше имя превращают оконченную партию в текст для отправки. Чтобы принять вызов, вставьте его, а после партии введите compare.
    Сдаться в этой партии: new, deal 172, yukon, russian, alaska или просто give up. Отложить её: daily или paste. back возвращает к прошлой партии, а unfinished перечисляет остальные.
    Советы по открытым картам: nudge намекает, куда смотреть, hint подсказывает ход, а plan — все шаги. play делает этот ход.
    Обучение: learn продолжает уроки, а lessons перечисляет их.
    Эти команды подсматривают закрытые карты, поэтому победа получит пометку «с помощью»: verdict говорит, можно ли ещё выиграть, а why — почему нельзя. rewind отматывает туда, где ещё было можно. solution показывает, как выиграть. review находит проигрышный ход.
    После разбора: try — попробовать, watch — посмотреть, moments — важные моменты, accuracy — точность, undone — отменённые попытки, reason — причина, at 5 — позиция после хода 5, from 5 — играть с неё, face up — открыть карты.
    Задачи (партия останется как есть): puzzle, puzzle 17 или puzzle mine. puzzles расскажет о ваших успехах.
    За настоящим столом: paste принимает его карты и спрашивает о каждой, которую вы открываете. correct или correct 7h исправляет неверную карту. coach даёт подсказку после каждого хода, пока вы не введёте coach off.
    Ещё: stats — статистика, calendar — календарь, share — поделиться, history — прошлые партии, record — запись партии, settings — настройки. Изменить настройку: set difficulty easy.
plain-puzzles = Введите puzzle для следующей задачи, puzzle 17 для задачи с этим номером или puzzle mine для работы над своей ошибкой.
plain-unknown = «{ $text }» — не ход и не команда. Список команд — help.
plain-home = В доме: { $cards }.
plain-not-offered = Сейчас так нельзя. Список команд — help.
plain-nothing-home = В доме нет карт.
plain-column =
    { $count ->
        [0] Столбец { $column }: { $cards }.
        [one] Столбец { $column }: { $count } закрытая карта, затем { $cards }.
        [few] Столбец { $column }: { $count } закрытые карты, затем { $cards }.
        [many] Столбец { $column }: { $count } закрытых карт, затем { $cards }.
       *[other] Столбец { $column }: { $count } закрытых карт, затем { $cards }.
    }
plain-empty-column = Столбец { $column }: пусто.
plain-move-count =
    { $count ->
        [0] У вас нет ходов.
        [one] У вас есть { $count } ход.
        [few] У вас есть { $count } хода.
        [many] У вас есть { $count } ходов.
       *[other] У вас есть { $count } ходов.
    }
plain-status = { $title }. Ходов: { $count }. Время: { $time }.
plain-mark = У этой партии пометка: { $mark }.
plain-offers =
    { $count ->
        [0] Введите { $last }.
       *[other] Введите { $others } или { $last }.
    }
plain-no-hint = Подсказки пока нет. Введите hint, чтобы её получить.
plain-confirm = Сдаться? Партия будет считаться проигранной, пока вы не вернётесь и не выиграете её. Введите yes (да) или no (нет).
plain-kept = Партия продолжается.
plain-name-the-card = Введите карту, например 7h. which перечислит возможные карты, cancel отменит ввод.
plain-not-listed = Если ваша карта показана в другом месте стола, введите correct.
plain-may-be = Это может быть: { $cards }.
plain-cancelled = Ничего не изменилось.
plain-pasting = Вставьте партию и закончите пустой строкой.
plain-showing = Для каждого хода нажимайте Enter или вводите next. Чтобы играть самостоятельно, введите stop.
plain-moments-commands = Чтобы перейти к моменту, введите moment и его номер.
plain-undone-commands = Чтобы разобрать попытку, введите undone и её номер. review вернёт к текущей партии.
plain-no-undone = Вы не отменяли ходов.
plain-no-review = Сначала введите review.
plain-no-such-row = В разборе нет ничего под таким номером. Введите moments или undone, чтобы получить список.
plain-face-down = Закрытые карты в столбце { $column }: { $cards }.
plain-none-face-down = Закрытых карт нет.
plain-unknown-card = неизвестная карта
plain-history-commands = Введите review или open и номер партии.
plain-unfinished-commands = Введите continue или give up и номер партии.
plain-lines-commands = Чтобы перейти в конец попытки, введите line и её номер.
plain-no-such-line = Такой попытки нет. Список попыток — lines.
plain-more = Введите more, чтобы читать дальше.
plain-no-more = Больше читать нечего.

## The full-screen game

key-undo = Отменить
key-redo = Вернуть
key-restart = Заново
key-lines = Прошлые попытки
key-lines-short = Попытки
key-go-to-line = Перейти
key-finish = Завершить
key-hint = Подсказка
key-verdict = Ещё можно выиграть?
key-verdict-short = Выиграю?
key-rewind = Отмотать назад
key-solution = Путь к победе
key-review = Разбор
key-new = Новый расклад
key-daily = Расклад дня
key-choose-game = Выбрать игру
key-next-game = Следующая игра
key-go-to = Расклад по номеру
key-last-game = Прошлая партия
key-unfinished = Неоконченные партии
key-help = Справка
key-menu = Меню
key-quit = Выход
key-close = Закрыть
key-choose = Выбрать
key-change = Изменить
key-leave = Покинуть
key-stay = Играть дальше
key-give-up = Сдаться
key-deal = Разложить
key-earlier = Назад
key-later = Вперёд
key-moments = Моменты
key-play = Играть
key-cancel = Отмена
key-name-card = Эта карта
key-correct = Не та карта
key-earlier-card = Прежняя карта
key-not-listed = Моей карты нет
key-coach = Тренер
key-stop-coach = Без тренера
screen-welcome = Любую открытую карту можно переложить вместе с картами поверх неё. Ходите мышью, стрелками или введите ход, например 8h 9s. Уроки — клавиша !
screen-typed-q = Ещё раз q — выход; c, d, h или s — дама этой масти.
screen-thinking = Думаю...
screen-too-small = Окно слишком мало. «Юкону» нужно { $needs }, а сейчас { $has }.
screen-moves = Ходы { $count }
screen-time = Время { $time }
screen-time-paused = Пауза { $time }
screen-setting-bell = Сигнал при неверном ходе и победе
screen-peeks = подсматривает закрытые карты
screen-more = ещё
screen-help-title = Как играть
screen-help-moving = Как переложить карту
screen-help-mouse = Мышь: перетащите карту или щёлкните по ней, а затем по месту. Единственный ход делается одним щелчком. Правый щелчок лишь покажет, куда её можно положить.
screen-help-arrows = Стрелки: Enter берёт и кладёт карту. Tab находит карту, у которой есть ход.
screen-help-typing = Ввод: 8h 9s, kd e (в пустой), 2c f (в дом), 8h или 2 4 (столбцы), затем Enter. Буквы английские: j, q, k, a — В, Д, К, Т; c, d, h, s — трефы, бубны, черви, пики.
screen-help-marks = Метки: ● в руке, ◄ можно сюда, ○ можно, если освободить, • новая, → есть ход.
screen-help-advice = Советы: ▼ копать здесь, 2→ второй ход, ◄2 его место, ! внимание, ↓ закрыта.
screen-help-keys = Клавиши
screen-leave-title = Покинуть эту партию?
screen-give-up-title = Сдаться в этой партии?
screen-leave = Она будет считаться проигранной, пока вы не вернётесь и не выиграете её. Найти её можно в прошлых партиях.
screen-go-to = Введите номер, например 172 (как в KPat), или pysol:32001, russian:172, alaska:172, daily:2026-12-25.
screen-which-card = Какая карта?
screen-won-title = Отличная игра

## The browser game: starting it

page-serving = Игра доступна по этому адресу, пока вы не нажмёте Ctrl-C. Каждый ход сохраняется.
page-no-browser = Браузер не открылся. Откройте адрес сами.
page-port-taken = Порт { $port } занят. Если «Юкон» уже запущен, откройте http://127.0.0.1:{ $port }/ в браузере. Если нет, укажите --port 0, чтобы найти свободный.
page-cannot-listen = Не удаётся использовать порт { $port }: { $cause }. Выберите другой через --port.
page-no-key = Этому браузеру нужен ключ «Юкона». Запустите «yukon web» и откройте выведенный адрес целиком, вместе с ключом.
page-key-not-kept = Не удаётся сохранить ключ в { $place }: { $cause }. В следующий раз адрес будет другим.
page-stopped-unsaved = «Юкон» остановился, не успев сохранить ваши последние ходы.
page-server-gone = «Юкон» не отвечает. Партия сохранена: снова запустите «yukon web» и играйте дальше.
page-engine-failed = Что-то пошло не так. Партия сохранена: перезагрузите страницу и играйте дальше.
page-storage-failed = Браузер не сохраняет ваши партии: его хранилище заполнено, отключено или не отвечает. Можно играть дальше, а копию сохранить в разделе «Ссылки и файлы».
page-update-ready = Готова новая версия. Ваша партия останется как есть.
page-update-waits = Готова новая версия. Обновить можно будет, когда сохранятся ваши ходы.
page-storage-later = Ваши партии хранит более новая версия «Юкона», поэтому эта не может сохранять. Сохраните копию, закройте вкладки «Юкона» и откройте его снова.
page-update = Обновить
page-not-answering = «Юкон» пока не отвечает. Когда ответит, ваше действие будет выполнено.
page-reload = Перезагрузить

## The browser game: buttons

page-new = Новая
page-undo = Отменить
page-redo = Вернуть
page-hint = Подсказка
page-verdict = Выиграю?
page-menu = Меню
page-rewind = Отмотать назад
page-why = Почему не выиграть?
page-show-me = Путь к победе
page-finish = Завершить
page-restart = Заново
page-review = Разбор
page-learn = Уроки
page-puzzles = Задачи
page-statistics = Статистика
page-lines = Прошлые попытки
page-unfinished = Неоконченные партии
page-share = Ссылки и файлы
page-settings = Настройки
page-help = Как играть
page-this-game = Эта партия
page-go-to = Перейти
page-streak = Серия: { $count }
page-daily-won = Расклад дня выигран
page-close = Закрыть
page-dismiss = Убрать
page-next-move = Следующий ход
page-previous-move = Предыдущий ход

## The browser game: the table

page-moves = Ходы: { $count }
page-won = Вы выиграли
page-thinking = Думаю…
page-which-card = Какую карту вы открыли?
page-not-that-card = Это не { $card }?
page-correct-table = Изменить позицию
page-correct = Исправить карту
page-correct-another = Или исправить другую карту
page-coach = Позвать тренера
page-stop-coach = Отпустить тренера
page-edits-wait = Закончить правку позиции

## The browser game: for screen readers

page-table = Карточный стол
page-table-help = Стрелки переходят от карты к карте. Enter делает лучший ход картой. Пробел берёт карту. Английская T читает стол. Вопросительный знак перечисляет все клавиши.
page-column =
    { $hidden ->
        [0] Столбец { $column }, закрытых карт нет
        [one] Столбец { $column }, { $hidden } закрытая карта
        [few] Столбец { $column }, { $hidden } закрытые карты
        [many] Столбец { $column }, { $hidden } закрытых карт
       *[other] Столбец { $column }, { $hidden } закрытых карт
    }
page-column-empty = Столбец { $column }, пусто
page-foundations = Дома
page-foundation = Дом, верхняя карта — { $card }
page-foundation-empty = Дом, ждёт карту { $card }
page-card-load =
    { $count ->
        [one] { $count } карта сверху
        [few] { $count } карты сверху
        [many] { $count } карт сверху
       *[other] { $count } карт сверху
    }
page-card-uncovered = свободная карта
page-card-movable = есть ход
page-picked-up = В руке { $card }. Выберите столбец или нажмите F, чтобы отправить в дом.
page-no-such-column = Столбцы — от 1 до 7. F отправляет карту в дом, а Esc возвращает на место.

## The browser game: the lesson

page-lesson-keys = С клавиатуры: Enter ходит подсвеченной картой, а стрелки переходят от карты к карте.
page-lesson = Обучение

## The browser game: a new game

page-new-game = Новая партия
page-leaving-loses = Текущая партия будет считаться проигранной, пока вы не вернётесь и не выиграете её.
page-fresh-deal = Разложить
page-daily-deal = Расклад дня
page-from-deal = Номер расклада
page-any-deal = Любой или, например, 172
page-from-elsewhere = Из файла или текста
page-from-text = Позиция или партия в виде текста
page-start = Начать

## The browser game: entering a real table

page-real-table = За настоящим столом
page-editor-how = Выберите достоинство, затем масть. Начните с самой глубокой карты.
page-editor-keys = Вводите 8H или 10S английскими буквами (J, Q, K, A; C — трефы, D — бубны, H — черви, S — пики). Стрелки — переход, Backspace стирает, + и - меняют число закрытых карт, Enter начинает партию.
page-editor-to-go = Ещё { $count }
page-editor-whole = Все 52 карты
page-editor-clear = Очистить
page-editor-as-it-lies = Так карты лежат сейчас. Нажмите на любую.
page-editor-new = Новая позиция
page-editor-discard = Сбросить
page-editor-kept = Правки сохранены. Они вступят в силу, когда вы нажмёте «Играть дальше».
page-editor-play-on = Играть дальше
page-editor-in-play = Начнётся другая партия.
page-editor-erase = Стереть
page-editor-rank-first = Сначала выберите достоинство
page-editor-place = Столбец { $column }, карта { $number }
page-editor-add = Добавить карту в столбец { $column }
page-editor-home = Выберите достоинство верхней карты этого дома.
page-editor-home-C = Дом треф
page-editor-home-D = Дом бубен
page-editor-home-H = Дом червей
page-editor-home-S = Дом пик
page-editor-down = закрыто
page-editor-down-minus = Меньше закрытых карт в столбце { $column }
page-editor-down-plus = Больше закрытых карт в столбце { $column }
page-editor-up = открыто
page-editor-up-minus = Меньше открытых карт в столбце { $column }
page-editor-up-plus = Больше открытых карт в столбце { $column }
page-editor-taken = { $card } уже лежит в столбце { $column }.
page-editor-at-home = { $card } уже в доме.
page-editor-bring = Перенести сюда
page-editor-doubled = { $card } лежит и в доме, и в столбце.
page-editor-too-few = Пока карт { $count } из 52. Введите остальные или проверьте, сколько карт закрыто и сколько в доме.
page-editor-too-many = Карт получается { $count }, а в колоде их 52. Проверьте, сколько закрытых в каждом столбце.
page-editor-bare = В столбце { $column } нет открытых карт. Откройте верхнюю и введите её.
page-editor-ace = Туз из столбца { $column } сразу уходит в дом. Положите его туда и введите карту, которая была под ним.

## The browser game: links and files

page-links = Ссылки
page-files = Файлы
page-link-deal = Этот расклад с самого начала
page-link-game = Эта партия с вашими ходами
page-copy = Копировать
page-send = Поделиться
page-copied = Скопировано.
page-copy-by-hand = Текст выделен, осталось его скопировать.
page-export = Сохранить файл
page-export-record = Запись партии
page-export-board = Позиция в виде текста
page-export-kpat = Партия для KPat
page-export-history = Все мои партии
page-import = Импорт партий
page-open-file = Открыть файл
page-open-file-note = Откройте файл из «Юкона», KPat или PySolFC либо перетащите его на стол. В нём могут быть партии или статистика.
page-file-unreadable = Не удалось прочитать файл «{ $name }».

## The browser game: keeping games on a phone

page-may-be-cleared = Браузер может стереть ваши партии, если долго не заходить. Установите «Юкон» или сохраните копию.
page-starts-empty = Вы играли в Safari? Партии оттуда сами сюда не попадут.
page-save-copy = Сохранить копию
page-install = Установить
page-install-why = После установки «Юкон» открывается как приложение, а партии хранятся гораздо надёжнее.
page-install-by-menu = Найдите в меню браузера «Установить» или «Добавить на главный экран». Если таких пунктов нет, время от времени сохраняйте копию.
page-iphone = На iPhone или iPad
page-iphone-copy = Скопируйте свои партии кнопкой ниже: в приложении их поначалу не будет.
page-iphone-add = Нажмите в браузере «Поделиться», затем «На экран „Домой“».
page-iphone-paste = Откройте «Юкон» с экрана «Домой» и вставьте партии в разделе «Ссылки и файлы».
page-copy-games = Копировать мои партии
page-paste-games = Вставить мои партии
page-paste-note = В Safari выберите «Ссылки и файлы», «Установить», «Копировать мои партии». Затем вставьте их здесь.
page-no-clipboard = Буфер обмена не сработал. Сохраните файл.

## The browser game: settings, statistics and the review

page-settings-play = Игра
page-game-is-next = Эта игра начнётся со следующего нового расклада.
page-settings-look = Оформление
page-over-time = Динамика
page-all-figures = Все показатели
page-more-games = Показать ещё
page-unfinished-note = Ни одна из этих партий не считается проигранной, пока вы не сдадитесь.
page-given-up-note = Выиграйте любую из них, и победа всё же будет засчитана.
page-give-up-question = Засчитать поражение?
page-keep-game = Оставить
page-lines-note = Когда вы отменяете ход и играете иначе, прошлая попытка сохраняется здесь.
page-go-to-line = Перейти

## The browser game: help

page-controls = Как ходить
page-controls-pointer = Нажмите на карту, чтобы сделать ею лучший ход, или перетащите её. Ещё можно удержать карту или щёлкнуть правой кнопкой, а затем нажать на нужное место.
page-controls-lights = Пока вы держите карту, зелёным отмечено, куда её можно положить. Синим пунктиром — карта, которую сначала нужно освободить.
page-licences = Лицензии
page-keys = Клавиши
page-keys-review = В разборе ← и → листают ходы, а F открывает все карты.
page-key-arrows = Перейти к другой карте
page-key-enter = Сделать лучший ход картой
page-key-space = Взять карту или положить её в этот столбец
page-key-column = Перейти к столбцу или положить туда карту
page-key-home = Отправить карту в дом
page-key-escape = Вернуть карту на место
page-key-read-column = Прочитать столбец программой чтения с экрана
page-key-read-table = Прочитать стол программой чтения с экрана
