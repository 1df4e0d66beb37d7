### Simplified Chinese. Model-translated from the English; it awaits a native speaker.
### The player is 你. A move inside a sentence stands in “”.
###
### Glossary:
###   foundation, home 收牌区      column 列                 table 局面
###   deal 牌局 (verb 发牌)        game 对局, 这局           move 步, 走法
###   face down 暗牌               face up 明牌              turn over 翻开
###   suits 梅花 方块 红桃 黑桃    court cards J Q K         real table 实体牌
###   undo 撤销                    redo 重做                 Finish 自动完成
###   the coach 教练               hint 提示                 nudge 点拨
###   own moves 手动步数           fair 公平                 helped 有辅助
###   peek 偷看                    daily 每日牌局            try 尝试
###   review 复盘                  moment 关键时刻           accuracy 准确度
###   puzzle 谜题                  rating 等级分             challenge 挑战
###   The games (玩法) are 育空, 俄罗斯 and 阿拉斯加, each + 接龙 in a sentence. The program is Yukon.

language-name = 简体中文
language-note = 译文由 AI 模型翻译，尚待母语人士校对。
list = { $first }、{ $second }
sentences = { $first }{ $second }

## Cards and moves

card-letters = A J Q K
rank-name =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] 梅花{ $rank }
        [D] 方块{ $rank }
        [H] 红桃{ $rank }
       *[S] 黑桃{ $rank }
    }
step-onto = { $card }移到{ $target }上
step-empty = { $card }移到空列
step-column = { $card }移到第{ $column }列
step-home = { $card }移到收牌区

## What happened

title-deal = 牌局{ $deal }
title-daily = 每日牌局 { $date }（牌局{ $deal }）
title-board = 自定义局面
title-of-game = { $game }：{ $title }
title-daily-short = 每日牌局 { $date }
move-count = { $count }步
introduction =
    { $count ->
        [0] { $title }。
       *[other] { $title }，已走{ $count }步。
    }
moved =
    { $count ->
        [0] { $step }。
       *[other] { $step }，连同上面的{ $count }张牌。
    }
turned-up = 第{ $column }列翻开了{ $card }。
went-home = { $cards }进了收牌区。
many-went-home = { $count }张牌进了收牌区。
undone = 已撤销“{ $step }”。
put-back = 已放回{ $card }。
restarted = 已回到开局。用“重做”可以恢复走过的步骤。
won = 你赢了，共{ $count }步，用时{ $time }。
stuck-no-moves = 没有牌可走了。可以撤销，或者开新牌局。
stuck-shuttling = 走不下去了：牌只能来回挪。可以撤销，或者开新牌局。
can-finish = 剩下的可以自动完成。
given-up = { $title }现在记为输，除非你回来赢下它。
stuck-as-dealt = 这个牌局一开始就走不下去。换一个吧。

## Earlier tries

line-in-play = 当前局面。
line-branch = 从第{ $number }步起：{ $step }。
line-then = 之后第{ $number }步：{ $step }。
line-reach = 共{ $count }步，剩{ $hidden }张暗牌。
line-named = 你在第{ $number }步输入了{ $card }。
line-renames = 这次尝试中，你输入的是{ $card }，而不是{ $other }。
line-won = { $count }步获胜。
went-to-line = 这就是那次尝试，已走{ $count }步。

## What stands, and what is offered

arrived-resumed = 这局还是你离开时的样子。
arrived-left = 上一局已保存。
arrived-gave-up = 上一局记为输，除非你回去赢下它。
arrived-elsewhere =
    { $count ->
        [0] 你的另一台设备正在玩{ $title }。
       *[other] 你的另一台设备正在玩{ $title }，已走{ $count }步。
    }
showing = 第{ $number }步，共{ $count }步：{ $step }
sign-winnable = 能赢
sign-unwinnable = 赢不了
sign-unknown = 无法判断
sign-thinking = 思考中…
badge-not-counted = 不计成绩
badge-replay = 重玩
badge-given-up = 已放弃
offer-play-hint = 就这么走
offer-show-move = 看走法
offer-show-plan = 完整计划
offer-earlier = 上一步
offer-later = 下一步
offer-show-me = 演示赢法
offer-peek = 偷看
offer-pause = 暂停
offer-go-on = 继续
offer-next-move = 下一步
offer-stop = 停止
offer-rewind = 退回能赢处
offer-why = 为什么？
offer-why-next = 继续
offer-undo = 撤销
offer-restart = 重新开始
offer-new = 新牌局
offer-review = 复盘
offer-finish = 自动完成
offer-back = 回到上一局
offer-afresh = 从头开始
offer-continue = 继续
offer-give-up = 放弃
offer-coach = 继续指导

## Where a card can go

needs-host =
    { $colour ->
        [red] { $card }需要一张红色的{ $rank }。
       *[black] { $card }需要一张黑色的{ $rank }。
    }
needs-empty-column = { $card }需要一个空列。
needs-card = { $card }需要{ $target }。
needs-either = { $card }需要{ $first }或{ $second }。
needs-card-or-column = { $card }需要{ $target }或一个空列。
king-is-settled = { $card }已经有自己的一列了。
can-go-home = { $card }可以进收牌区。
column-is-empty = 有一个空列。
host-free = { $card }在第{ $column }列，没被压住。
host-buried = { $card }在第{ $column }列，被{ $count }张牌压着。
host-same-column = { $card }在同一列。
hosts-face-down =
    { $count ->
        [1] 另一张还没翻开。
       *[other] 两张都还没翻开。
    }
host-home = { $card }已在收牌区。
host-face-down = { $card }还没翻开。

## Refusals

refusal-face-down = { $card }不是明牌。
refusal-already-home = { $card }已在收牌区，不能再拿回来。
refusal-covered = { $card }上面压着别的牌。
refusal-same-column = { $card }已经在那一列了。
refusal-not-a-king = 空列只能放K。
refusal-no-empty-column = 现在没有空列。
refusal-not-next = { $first }要先进收牌区，才轮到{ $card }。
refusal-card-has-no-move = { $card }没有地方可放。
refusal-several-moves = { $card }可放的位置不止一个。
refusal-choices = 请选择其中一个：{ $moves }。
refusal-empty-column = 第{ $column }列是空的。
refusal-none-fits = 第{ $column }列没有能放到{ $target }上的明牌。
refusal-no-king = 空列只能放K，而第{ $column }列的明牌里没有K。
refusal-several-fit = 第{ $column }列不止一张牌能放到那里。
refusal-unknown-card = 请翻开第{ $column }列的牌。是哪一张？
not-turned-up = 新翻开的牌不可能是{ $card }。
turns-up-next = { $card }进收牌区。请翻开第{ $column }列的下一张牌。是哪一张？
turned-up-instead = 第{ $column }列那张如果不是{ $card }，是哪一张？
seen-in-column = 它已经在第{ $column }列翻开了。
seen-at-home = 它已经在收牌区了。
nothing-named = 这局你还没有输入过牌。
correct-in-text = 要改对局里原有的牌，请修改对局文本，再重新打开。
turns-up-under = 把{ $cards }也移到收牌区，再翻开第{ $column }列的牌。是哪一张？
mend-which = 那一定是之前有张牌填错了。你刚翻开的是哪一张？
mend-in-column = 我记的是{ $card }在第{ $column }列。那里实际是哪一张？
mend-at-home = 我记的是{ $card }在收牌区。实际收进去的是哪一张？
mend-seen = { $card }不可能在那里。
mend-not-at-home = 把{ $wrong }换成{ $card }，收牌区就缺牌了。请撤销到{ $wrong }回到原来那一列，再在那里更正。
mend-unplayed = “{ $step }”不合规则，所以没有走。
real-moves = 实体牌也要跟着移动：{ $steps }。
real-moves-back = 如果动过实体牌，请放回去：{ $steps }。
real-home = { $cards }移到收牌区
real-face-down = { $card }扣回去
real-as-shown = 请照显示的样子摆好实体牌。
real-game-over = 这局结束了：已经走不下去。
coach-started = 教练会全程指导，所以赢了会记为“有辅助”。
coach-stopped = 教练已停止指导。要一次提示，就能请教练回来。
coach-needs-real-table = 只有玩实体牌时，教练才会全程指导。可以改用提示。
table-untitled = 这个局面将按育空接龙来玩。要玩{ $game }接龙，请在上方加一行“Rules: { $game }”。
not-named = 你没有输入过{ $card }。你输入的是{ $cards }。
corrected = 已把{ $wrong }改为{ $card }。
corrected-taking-back = 之后有{ $count }步不再成立，已撤销。
nothing-to-undo = 没有可撤销的步骤。
nothing-to-redo = 没有可重做的步骤。
cannot-finish = 现在还不能自动完成。
no-game = 还没有对局。请先开一局。
no-such-game = 没有这个对局。
no-such-rules = 没有“{ $text }”这种玩法。请从中选择：{ $names }。
not-in-kpat = KPat 不能玩{ $game }接龙。请改存对局记录。
no-such-line = 这局没有这次尝试。
nothing-to-give-up = 只能放弃未完成的对局。
no-earlier-game = 没有更早的对局可以返回。
no-such-move = 这局只到第{ $count }步。
one-source = “deal”“text”“data”只能提供其中一个。
bad-request = 这不是有效的请求：{ $cause }。
unknown-field = 这条命令没有“{ $name }”字段，已忽略。
no-first-part = 文件传输中断了。请重新开始。
bad-setting = “{ $name }”可以设为：{ $values }。
no-such-setting = 没有“{ $name }”这项设置。可用的设置有：{ $names }。
outdated = 还没算出答案，牌就已经动了。

## Other windows and storage

stale = 另一个窗口改动了这局，所以刚才那步没有走。这是现在的局面。
caught-up = 另一个窗口改动了这局。这是现在的局面。
cannot-save = 注意：无法保存（{ $cause }）。你可以继续玩，但退出后新走的步骤会丢失。文件是 { $place }
cannot-read = 注意：无法读取 { $place }（{ $cause }）。文件保持原样，你可以继续玩。
saving-again = 又能正常保存了，没有丢失任何内容。
saving-aside = 这局的文件被占用或无法使用，你走的步骤正存入备用副本。两份之后会合并，不会丢失任何内容。
later-release = 注意：{ $place } 由更新版本的 Yukon 写入，已保持原样。
file-gone = 注意：找不到上一局的文件：{ $place }
damaged = 注意：有个文件已损坏，已另行存放在 { $place }
damaged-recovered =
    { $count ->
        [0] 注意：有个存档已损坏，只恢复了开局。文件保留在 { $place }
       *[other] 注意：有个存档已损坏，恢复了{ $count }步。文件保留在 { $place }
    }

## Faults in text

on-line = 第{ $line }行：
fault-too-large = 内容太大：上限是16 MB。
fault-too-many-moves = 步数太多：上限是10万步。
fault-not-text = 这是二进制文件，不是育空接龙的对局。如果是文本，请用 UTF-8 保存。
fault-encoding = 这一行不是 UTF-8 编码。请用 UTF-8 保存文件，再重新打开。
fault-unknown-line = 无法识别“{ $text }”。如果只是备注，请用 # 开头。
fault-may-name-game = “{ $text }”可能是玩法名称。请改写成“Rules: Yukon”“Rules: Russian”或“Rules: Alaska”。
fault-may-name-order = “{ $text }”可能是在说明牌的顺序。每列请从压在最底下的牌写起，并删掉这些字。
fault-may-name-program = “{ $text }”可能是另一个程序的名称，它的牌局编号方式不同。请删掉这些字，KPat 的牌局写成 172，PySolFC 的写成 pysol:172。
fault-may-name-count = “{ $text }”可能是在说明哪些是暗牌。请在各列中标出，并删掉这些字。
fault-counted-and-named = 这个数字可能是暗牌的张数，但52张牌都已写明。
fault-beside-table = “{ $text }”写在了第7列的右边。收牌区请单独写一行，如“Foundations: 2C AH”；如果是空的，可以不写。
read-as-table =
    { $count ->
        [0] 已按{ $game }接龙读取，没有暗牌。
       *[other] 已按{ $game }接龙读取，有{ $count }张暗牌。
    }
read-as-deal = 已按{ $game }接龙读取，牌局{ $deal }。
read-as-moves = 后面还有{ $count }步。
fault-no-game = 这里没有对局。请给出牌局，如“Deal: 172”，或者写出局面的七列牌。
fault-not-a-card = “{ $text }”不是一张牌。试试 8H、TS 或 10♠。
fault-not-a-move = “{ $text }”不是走法。试试 8H-9S、KD-E 或 2C-F。
fault-not-a-deal = “{ $text }”不是牌局。试试 172、pysol:32001、russian:172、daily 或 daily:2026-12-25。
fault-not-a-range = “{ $text }”不是范围。请把较小的数写在前面，如 1..1000 或 pysol:32000..41999。
fault-no-such-deal = 没有牌局“{ $text }”。编号是从1到{ $last }。
fault-doubled = { $card }出现了两次。
fault-doubled-on-line = { $card }在第{ $line }行出现了两次。
fault-doubled-on-lines = { $card }出现了两次，分别在第{ $first }行和第{ $second }行。
fault-missing = 缺少{ $cards }。
fault-unknown-count = 有{ $unknown }张牌写成了 <??>，但没写明的牌有{ $absent }张。两个数必须一致。
fault-extra-column = 这是第8列，而局面只有七列。
fault-few-columns = 局面应有7列，这里只有{ $count }列。空列请写 -。
fault-column-order = 这里应该是第{ $column }列。
fault-face-down-on-top = 有暗牌压在明牌上。每列请从压在最底下的牌写起。
fault-bracket = 有个括号不成对。暗牌要写成 <8H> 这样。
fault-unclear-face-down = 看不出这些牌里哪些是暗牌。
fault-unclear-order = 张数写在了牌的后面，看不出这一列哪一头在上面。
fault-unlike-a-deal = 牌的总数不是52张。第{ $column }列有{ $down }张暗牌和{ $up }张明牌，而刚发完牌时应为{ $dealtdown }张和{ $dealtup }张。
face-down-form = 如果是暗牌，请在每列开头逐张标出，或写上张数：<??> <??> KH JS，或 (2) KH JS。
fault-unclear-row = 每行似乎横跨各列，但看不出这一行的牌各属于哪一列。请在每个空位写上 -，或者每列各写一行。
fault-other-json = 这像是其他程序的 JSON。Yukon 无法判断各列的方向，也不知道哪些是暗牌。
board-form = 七列各写一行，从压在最底下的牌写起。暗牌写成 <9H>，不知道是哪张就写 <??>，例如：<??> <??> KH JS TS 3S 2C
fault-unknown-on-top = 这一列最后的 <??> 没被压住，所以是明牌。请写明是哪一张。
fault-second-foundation = 收牌区里已经写过与{ $card }同花色的牌。每种花色只写最上面的一张。
fault-second-game = 从这里起是第二局。一个文件只能存一局。
fault-unknown-format = 这个版本的 Yukon 不认识“{ $text }”格式。新版本也许可以。
fault-other-rules = 这是“{ $text }”的对局，不是育空、俄罗斯或阿拉斯加接龙。
fault-two-rules = 规则同时写成了{ $first }和{ $second }。
fault-illegal-move = 第{ $number }步“{ $step }”不合规则。
fault-json = 这个 Yukon 文件在第{ $line }行损坏或中断，所以没有读取任何内容。
fault-not-ours = 这个 JSON 文件里没有 Yukon 的对局。如果是其他程序的局面，Yukon 无法判断各列的方向，也不知道哪些是暗牌。
fault-history-too-large = 历史记录太大：上限是1 GB，约100万局。
fault-later-release = 这个文件由更新版本的 Yukon 写入，当前版本无法读取。
no-move-recovered = 损坏的文件里一步也读不出来，所以没有打开。
some-moves-recovered = 注意：文件已损坏。只读取了符合规则的步骤。

## Other programs' files

place-line = 问题出在第{ $line }行。
place-byte = 问题出在第{ $byte }字节。
import-too-large = 文件太大：超过了16 MB或10万步，或者超出了一局的容量。
import-other-game = 这是 { $name } 的存档，不是育空、俄罗斯或阿拉斯加接龙。
import-no-cards = 存档里没有牌。
import-cut-short = 文件不完整。
import-damaged = 文件已损坏：里面不该有“{ $text }”。
import-bad-deck = 这些牌不是完整的一副。
import-impossible = 无论怎么玩，牌都不会摆成这样。
import-partial = 注意：只读出了前{ $count }步。
import-position-only = 注意：只打开了局面，不含走过的步骤。
import-not-the-deal = 注意：这些牌与牌局{ $deal }不符，所以这局没有编号。
import-ace-sent-home = { $card }已进收牌区：在这里，没被压住的A总会自动收走。
import-ace-moved = 第{ $number }步之后，{ $card }被放到了某一列上。在这里A要留在收牌区，所以略过了那一步。
import-taken-back = 第{ $number }步把{ $card }从收牌区拿了回来。这里不允许这样走，所以对局从那一步之后开始。
not-one-game = 这个文件里是统计数据或多个对局，不是单独一局。请改用导入。
imported-history = 文件里共{ $total }局，已添加{ $count }局。
imported-merged = 已更新{ $count }局。
imported-known = 其余的这里已经有了。
imported-moved = 现在的局面是另一份副本停下的地方。
imported-other-lines = 你在这里走的步骤保留在“之前的尝试”中。
imported-unsaved = 有{ $count }局无法保存。
import-cannot-save = 无法保存（{ $cause }）。请解决后重新导入文件。保存位置是 { $place }
imported-damaged =
    { $count ->
        [1] 注意：文件中的对局 { $id } 已损坏，能读的部分已读取。
       *[other] 注意：文件中有{ $count }局已损坏，第一个是 { $id }。每局能读的部分都已读取。
    }
imported-later = 注意：有{ $count }局来自更新版本的 Yukon，已略过。
imported-totals = 已添加 { $program } 中{ $game }接龙的统计：玩了{ $played }局，赢了{ $won }局。
imported-broken = 注意：文件在第{ $line }行损坏或中断。只读取了在那之前的对局。
cannot-export = 无法读取你的对局，所以没有生成副本。
export-incomplete = 注意：有{ $count }局无法读取，不在这份副本中。
import-not-found = 在 { $place } 下没有找到 { $program } 的统计数据。如果你有它的 { $name } 文件，请用 yukon import 导入。
import-several-installs = { $program } 安装了不止一份。其中可能有副本，所以只统计对局最多的那份。
import-several-players = 文件中全部{ $count }位玩家的对局已合并统计。
imported-nothing = 这些对局都已经统计过了。

## The solver

verdict-winnable = 能，你还能赢。
verdict-unwinnable = 不能，这局已经赢不了了。
verdict-never = 不能，这局从一开始就赢不了，怎么走都一样。
verdict-unknown = 我没能算出这局能不能赢。
amended = 局面已更正。继续玩吧。
amended-from-here = 局面已更正。可以继续玩，但最多只能撤销到这里。
not-a-real-table = 只有玩实体牌、且没有填过暗牌时，才能更正局面。
needs-every-card = 不知道暗牌是什么，我就无法判断。不过提示照样能用。
kpat-needs-every-card = KPat 需要知道每一张牌，而暗牌还是未知的。
never-winnable = 这局从一开始就赢不了，所以退到哪里都没用。
rewind-not-needed = 从这里还能赢，所以没有撤销。
would-peek = 这会偷看暗牌，所以赢了会记为“有辅助”。
would-peek-again = 再选一次“复盘”即可继续。
peeked = 刚才偷看了暗牌，所以赢了会记为“有辅助”。
rewound =
    { $count ->
        [1] 这局输在“{ $step }”，已撤销。从这里走还能赢。
       *[other] 这局输在“{ $step }”，已撤销{ $count }步，回到它之前。从这里走还能赢。
    }
solution = 这样走，{ $count }步就能赢。
stopped = 已停止。该你走了。
not-counted = 原来那局的结果不变，这次尝试不计成绩。
playing-on =
    { $number ->
        [0] 从开局接着玩。
       *[other] 从第{ $number }步接着玩。
    }

## The coach

hint = 提示：{ $step }。
hint-won = 你已经赢了。
hint-look-home = 有张牌可以放心移到收牌区。
hint-look = 看看第{ $column }列：走{ $count }步就能翻开一张牌。
hint-step = 第{ $number }步，共{ $count }步：{ $step }。
hint-chance = 胜算：{ $chance }。
hint-chance-winnable = 如果这个牌局有解，胜算：{ $chance }。
hint-avoids = 之前走“{ $step }”输了，所以这次提示避开了它。
hint-beware = 小心：你之前就是走了“{ $step }”才输的。
hint-safe-home = 已经没有别的牌需要它了。
hint-turns-up = 这样能翻开第{ $column }列的一张牌。
hint-prepares = 走{ $count }步就能翻开第{ $column }列的一张牌。
hint-wins =
    { $count ->
        [1] 走这一步就赢了。
       *[other] 从这一步起，{ $count }步就能赢。
    }
hint-no-way-forward = 走不下去了：既翻不开新牌，也赢不了。这只是把剩下的走完。
hint-no-way-found = 我没找到出路，不过也许还有。
effect-frees-host = 这样能为{ $card }腾出{ $target }。
effect-frees-for-home = 这样{ $card }就能露出来，进收牌区。
effect-empties = 这样能为{ $card }空出第{ $column }列。
effect-builds = 这样{ $card }就能跟着进收牌区。
effect-separates = 这样能把{ $card }需要的{ $target }从它上面移开。
effect-rearranges = 这是为后面的一步做准备。

## The daily and its calendar

daily-done = { $date }的每日牌局已完成。
daily-won-before = 这个每日牌局你已经赢过了。
daily-won-late = 补赢会记入日历，但不计入连胜。
daily-streak = 每日牌局连胜：{ $count }天。
daily-next = 下一个每日牌局在零点更新，还有{ $wait }。
daily-next-utc = 下一个每日牌局在 UTC 零点更新，还有{ $wait }。
daily-is-ready = 今日牌局可以玩了。
daily-wait =
    { $hours ->
        [0] { $minutes }分钟
       *[other] { $hours }小时{ $minutes }分钟
    }
daily-play = 开始
daily-see = 查看对局
daily-try = 第{ $number }次
daily-share-title = { $game }接龙每日牌局，{ $date }
daily-share-streak = 连胜{ $count }天
daily-share-command = 来玩这局：yukon play { $deal }
daily-no-help = 无辅助
daily-no-help-or-undo = 无辅助，无撤销
daily-help = 有辅助：{ $kinds }
daily-help-hint = 提示
daily-help-verdict = 偷看暗牌
daily-help-solution = 赢法演示
daily-help-file = 文件中的走法
daily-help-other = 其他建议
daily-other-deal = 这些牌与{ $date }的每日牌局不符，所以这是一局普通对局。
fault-not-a-day = “{ $text }”不是月份或日期。试试 2026-12、2026-12-25 或 russian:2026-12。
badge-past-day = 往日牌局
badge-future-day = 未来牌局
daily-to-come = { $date }的每日牌局还没到。赢了会从那天起计入。
calendar-title = { $game }接龙每日牌局
calendar-streak = 连胜
calendar-best-streak = 最长连胜
calendar-all-won = 累计获胜
calendar-trophies = 奖杯
calendar-trophy = 获得奖杯：这个月的每日牌局你全赢了。
calendar-won = 已赢
calendar-won-late = 补赢
calendar-unfinished = 未完成
calendar-missed = 错过
calendar-open = 还没玩
calendar-earlier = 上个月
calendar-later = 下个月
key-calendar = 每日牌局日历
key-copy-result = 复制成绩
key-copied = 已复制
screen-calendar-key = 按 # 查看日历和可分享的成绩。
screen-result-copied = 已复制（需要终端支持）。
screen-result-prints = 用“yukon calendar 日期”也能显示。
plain-calendar-missed = 错过的日期：{ $days }。
plain-calendar-run = { $first }至{ $last }
plain-calendar-commands = 要玩某一天的牌局，输入 daily 加日期，如 daily { $date }。输入 share 加日期查看成绩，或 calendar 加月份查看日历。
plain-daily-won = 输入 share 获取可分享的成绩，或 calendar 查看日历。
plain-nothing-to-share = { $date }的每日牌局还没赢，所以没有成绩可分享。
page-calendar = 每日牌局
page-share-result = 分享成绩
page-result = 你的成绩

## The review

review-title = 复盘
review-won = 你用{ $count }步赢了。
review-winnable = 你还能赢。
review-undecided = 我无法判断这局能不能赢。
review-unknown-cards = 我只能根据明牌来判断。
review-no-risk = 你没有走过险招。
review-best-card = 你最幸运的一张牌，是第{ $number }步翻开的{ $card }。
review-lost-try = 之前的一次尝试，输在第{ $number }步“{ $step }”。
review-risky = 第{ $number }步“{ $step }”有风险。
review-very-risky = 第{ $number }步“{ $step }”风险很大。
review-took-place = 这步占了{ $card }可能需要的位置。
review-better = “{ $step }”更稳妥。
review-better-digs =
    { $count ->
        [1] “{ $step }”更好：能翻开第{ $column }列的一张牌。
       *[other] “{ $step }”更好：连这步共走{ $count }步，就能翻开第{ $column }列的一张牌。
    }
review-better-loses = “{ $step }”看着更稳妥，但按暗牌的实际分布会输。你运气不错。
review-plan = 这样走还能赢：{ $steps }。
review-slip = 第{ $number }步“{ $step }”接近最佳走法。
review-next = 第{ $number }步：{ $step }。
review-end = 这是最后的局面。
review-lost-already = 那时这局已经输定了。
review-cost = 这一步扣了{ $count }分。
review-points = { $count }分
review-accuracy = 准确度从100分算起。你自己走的每一步只看第一次的选择，按明牌判断，风险越大扣分越多。提示、重试和运气不计在内。
review-moments = 关键时刻
review-no-moments = 没有哪一步明显改变局势。
review-undone = 之前的尝试
review-is-try = 之前的尝试
review-standing = 回到当前对局
review-moves = 本局步骤
undone-lost = 之前的一次尝试，输在第{ $number }步“{ $step }”。
undone-too-late = 你在第{ $number }步试过“{ $step }”，但那时已经输定了。
undone-winnable = 你在第{ $number }步试过“{ $step }”。那样走也还能赢。
undone-unknown = 你在第{ $number }步试过“{ $step }”。
offer-try-better = 再试一次
offer-watch = 看演示
offer-next-moment = 下一处
offer-back-to-moment = 完成
offer-turn-over = 亮出暗牌
offer-turn-back = 扣回暗牌
offer-play-on = 接着玩
offer-play-myself = 我自己来
offer-review-last = 复盘那局
offer-see-try = 看那次尝试

## The lesson of a lost game

lesson-lost-by = 这局输在第{ $number }步“{ $step }”。
lesson-needed = 你的{ $card }需要那张{ $target }。
lesson-needed-hidden = 暗牌{ $card }需要那张{ $target }。
lesson-needed-better = 那张{ $target }本该留给你的{ $card }。
lesson-in-play = 你的{ $card }还需要放到那张{ $target }上。
lesson-in-play-hidden = 暗牌{ $card }还需要放到那张{ $target }上。
lesson-in-play-better = 那张{ $target }本该留着，用来接你的{ $card }。
lesson-column = 你的{ $card }需要那个空列。
lesson-column-hidden = 暗牌{ $card }需要那个空列。
lesson-column-better = 那个空列本该留给你的{ $card }。
lesson-elsewhere = 你的{ $card }本该放到{ $target }上。
lesson-foundation = 你的{ $card }本该进收牌区。
lesson-own-column = 你的{ $card }本该放到空列。
lesson-covered = 这步压住了{ $card }，而那张牌本该进收牌区。
lesson-free = 这步过早压住了{ $card }：应该先走“{ $step }”。
lesson-too-soon = 这步走早了：应该先走“{ $step }”。
lesson-plan-first = 应该先走另外几步，最后一步是“{ $step }”。
lesson-was-hidden = { $card }当时还是暗牌。
lesson-never = 这个牌局从一开始就赢不了。
lesson-never-one = 无论怎么走，{ $card }都脱不了身。
lesson-never-some = 这些牌迟早有一张会被困住：{ $cards }。

## What the face-up cards showed

seen-it = 这本来是看得出来的。
seen-all = 当时每张牌都是已知的。
seen-only-place = { $card }当时没有别的位置可放。
seen-other-gone = 除此之外，{ $card }只能放到{ $other }上，而那张已在收牌区。
seen-other-hidden = 除此之外，{ $card }只能放到{ $other }上，而那张还没翻开。
seen-other-buried = 除此之外，{ $card }只能放到{ $other }上，而那张被压住了。
seen-deeper =
    { $count ->
        [1] { $card }下面压着一张暗牌，而{ $other }下面没有。
       *[other] { $card }下面压着{ $count }张暗牌，比{ $other }下面的多。
    }
seen-planned = 要是改走{ $card }，就能挖到第{ $column }列的一张暗牌。
seen-hidden-king = { $card }当时还没翻开，可能需要一个空列。
seen-other-king = { $card }当时已经翻开，还没有自己的一列。
seen-ready = { $card }当时已经可以进收牌区了。
seen-same-column = 这一步让{ $card }和它需要的{ $target }落在了同一列。
seen-aimless = 那一步对翻牌没有帮助，可以先不走。
seen-dig = 当时走{ $count }步就能翻开第{ $column }列的一张牌。
luck-deal = 只是运气不好，不怪你。
luck-hint = 只是运气不好：你照提示走了，但提示也看不到暗牌。
luck-same = 只是运气不好：从明牌来看，你走的就是最佳走法。
luck-best-loses = 只是运气不好：只看明牌的话，教练在这里也会输。
luck-no-warning = 只是运气不好：从明牌看不出明显的危险。

## A better plan, a better move

plan-step = 第{ $number }步，共{ $count }步：{ $step }。
plan-keeps-win = 现在危险过去了，这局还能赢。
plan-safer = 这就是更稳妥的走法。
plan-loses = 这样看着更稳妥，但走到这里已经赢不了了。
try-begin = 找一步比“{ $step }”更好的走法。
try-as-played = “{ $step }”就是你当时走的。换一步试试。
try-loses = “{ $step }”也会输。换一步试试。
try-unlucky = “{ $step }”看着不错，但按暗牌的实际分布会输。换一步试试。
try-risky = “{ $step }”也有风险。换一步试试。
try-undecided = 我无法判断走“{ $step }”之后还能不能赢。换一步试试。
try-go-on = “{ $step }”目前没问题。接下来呢？
try-go-on-danger = 不错：走“{ $step }”还能赢，但危险还没过去。接下来呢？
try-keeps-win = 对了！走“{ $step }”之后，这局还能赢。
try-safer = 对了！“{ $step }”更稳妥。

## The proof that a game is lost

why-winnable = 这局没输：还能赢。
why-won = 这局没输：已经赢了。
why-stuck = { $card }彻底卡住了。
why-stuck-too = { $card }也卡住了。
why-needs-one = 要赢，迟早得走“{ $step }”。
why-needs-any = 要赢，迟早得走其中一步：{ $steps }。
why-after = 如果走“{ $step }”，{ $card }就彻底卡住了。
why-after-two = 如果走“{ $step }”，之后再走“{ $then }”，{ $card }就彻底卡住了。
why-place-gone = 它放不到{ $target }上，因为那张已在收牌区。
why-place-on-top = 它放不到{ $target }上，因为那张就卡在它上面。
why-place-under-it = 它放不到{ $target }上，因为那张被它压着。
why-place-under = 它放不到{ $target }上，因为那张被困在{ $under }下面。
why-no-column = 没有哪一列能为它空出来。
why-covered = { $under }卡在它上面，它进不了收牌区。
why-follows-under-it = 收牌区得先收{ $card }，可那张被它压着。
why-follows = 收牌区得先收{ $card }，可那张被困在{ $under }下面。
why-all-wait = 这些牌互相等着，哪张都没法先动。
why-more-stuck = 还有别的牌也这样卡着，哪张都没法先动。
why-hidden-card = { $card }（第{ $column }列的暗牌）
no-such-part = 没有这一步。

## The review in the terminal and the page

plain-review-commands = 输入 at { $number } 查看那一步之后的局面，或 from { $number } 从那里接着玩。moments 列出关键时刻，accuracy 列出扣分的地方。
plain-trying = 输入走法，或输入 board 查看局面。done 结束这次尝试。
plain-has-undone = 输入 undone 列出之前的尝试。
key-other-move = 换一步
key-try = 试试“{ $step }”
page-moments = 关键时刻

## Puzzles

title-puzzle = 谜题{ $number }
title-own-puzzle = 来自你的对局
puzzle-goal = 用{ $count }步翻开一张牌。
puzzle-right = 对了。还剩{ $count }步。
puzzle-wrong =
    { $count ->
        [1] “{ $step }”可以走，但翻不开牌。
       *[other] 走了“{ $step }”，就没法在{ $count }步内完成了。
    }
puzzle-no-verdict = 谜题不需要赢下整局。
puzzle-taken-back = 从这里再试一次。
puzzle-nudge-column = 看看第{ $column }列。还剩{ $count }步。
puzzle-nudge-card = 移动{ $card }。
puzzle-nudge-move = 把{ $step }。
puzzle-solution = 答案：{ $steps }。
puzzle-solved = 解开了！
puzzle-solved-helped = 经过点拨，解开了。
puzzle-solved-second = 第二次尝试时解开了。
puzzle-solved-late = 终于解开了。
puzzle-shown = 这就是答案。
puzzle-earned = 你的等级分涨了{ $count }分。
puzzle-cost = 你的等级分降了{ $count }分。
puzzle-miss-cost = 这次失误扣了{ $count }分。
puzzle-own = 你在这里走错过。找一步更好的走法。
puzzle-own-again = 你在对局里走的也是“{ $step }”。还有更好的走法。
puzzle-costs = 走“{ $step }”，每100局大约少赢{ $count }局。
puzzle-idle = 这样走没坏处，但真正的选择还在后面。
puzzle-own-then = 你在对局里走的是“{ $played }”。教练会走“{ $better }”。
puzzle-own-returns = 这道题以后还会出现。
offer-try-again = 再试一次
offer-nudge = 点拨
offer-solution = 答案
offer-next-puzzle = 下一题
offer-own-mistake = 我的失误
offer-puzzle-progress = 进度
offer-leave-puzzle = 回到对局
puzzle-has-no-number = 来自你自己对局的谜题没有编号，所以只能直接玩。
no-puzzle = 现在没有打开谜题。
no-such-puzzle = “{ $text }”不是谜题。谜题从1开始编号，如 puzzle:17。
no-mistake-due = 现在没有要练习的失误。复盘一局找找看吧。
imported-puzzles = 已添加{ $count }条课程、谜题成绩和失误记录。
imported-no-puzzles = 注意：部分谜题成绩已损坏或来自更新版本的 Yukon，已略过。
puzzles-title = 谜题
puzzles-intro = 用尽量少的步数翻开一张牌。你在对局中的失误也可以在这里练习。当前对局会保留。
puzzles-lately =
    { $count ->
        [1] 做完第一道谜题，你的等级分变化为{ $change }。
       *[other] 最近{ $count }道谜题，你的等级分变化为{ $change }。
    }你现在做的是{ $length }步的谜题。
puzzles-rating = 等级分
puzzles-best-rating = 最高等级分
puzzles-solved = 无辅助解开
puzzles-solved-lately = 最近十题中
puzzles-mistakes-due = 待练习
puzzles-mistakes-mended = 已改正

## Pause

paused = 游戏已暂停。
key-pause = 暂停
page-pause = 暂停

## Someone to beat

par-pending = 教练正在玩同一个牌局，不会偷看…
par-only-you-won = 你胜过了教练：教练不偷看暗牌，没能赢下这局。
par-beaten = 你胜过了教练。手动步数：你{ $count }步，教练{ $par }步。
par-matched = 你和教练打平了。手动步数都是{ $par }步。
par-both-won = 不算自动走的牌，你用了{ $count }步，教练用了{ $par }步（教练从不偷看）。
par-coach-won = 教练没偷看就赢下了这个牌局，手动步数为{ $par }步。
par-coach-lost = 教练不偷看暗牌，没能赢下这局。
par-both-lost = 教练也没能赢下这个牌局。
offer-challenge = 挑战朋友
offer-compare = 对比
challenge-heading = 育空接龙，{ $title }。
challenge-friend = 你的朋友
challenge-you = 你
challenge-won = { $name }赢下了这个牌局，手动步数{ $count }步，用时{ $time }。
challenge-lost =
    { $count ->
        [0] { $name }翻开了所有的牌，但没有赢。
       *[other] { $name }输了这个牌局，还剩{ $count }张暗牌。
    }
challenge-helped = 这是有辅助的成绩。
challenge-replay = 这不是第一次玩的成绩。
challenge-dare = 你能玩得更好吗？
challenge-badge = 对手手动步数：{ $count }
challenge-badge-lost = 对手成绩：剩{ $count }张暗牌
challenge-waits = 等你这局结束，就能对比你们两人的对局。
challenge-you-win = 你赢得了挑战。
challenge-friend-wins = { $name }赢得了挑战。
challenge-draw = 这次挑战打成平手。
challenge-you-chose = 你走得更好。
challenge-friend-chose = { $name }走得更好。
challenge-chose-alike = 你们走得不相上下。
challenge-you-luckier = 你的运气更好。
challenge-friend-luckier = { $name }的运气更好。
challenge-luck-alike = 你们的运气差不多。
challenge-parted = 你们从第{ $number }步开始走得不同。你走了“{ $ours }”。{ $name }走了“{ $theirs }”。
challenge-same-moves = 你们的走法完全一样。
challenge-one-stopped = 在其中一人停下之前，你们的走法都一样。
challenge-row-result = 结果
challenge-row-moves = 手动步数
challenge-row-time = 用时
challenge-row-accuracy = 准确度
challenge-row-help = 辅助
challenge-result-won = 赢
# Checked.
challenge-result-lost = 输：暗牌{ $count }张，已收{ $home }张
challenge-aid-help = 有
challenge-aid-replay = 之前玩过
challenge-aid-undo = 仅撤销
challenge-aid-none = 无
challenge-name = 你的名字（选填）
challenge-note = 朋友会收到同一个牌局和你的成绩，但看不到你的走法。手动步数不含自动收走的牌和“自动完成”。
challenge-title = 挑战
challenge-send-back = 发回你的成绩
not-finished = 这局还没结束。请先赢下它，或者放弃。
cannot-challenge = 课程、谜题和含有未知牌的局面不能作为挑战发送。
not-challenged = 这局没有人向你发起挑战。
own-challenge = 这是你自己发起的挑战。把链接发给朋友吧。
cannot-hand-over = 课程和谜题不能换到另一台设备上继续。
too-long-for-a-link = 这局太长，无法生成链接。请改存为文件。
bad-link = 链接不完整或已损坏，所以没有打开。请对方重发一次，并完整复制。
later-link = 这个链接来自更新版本的 Yukon。请更新后再打开。
key-copy-challenge = 复制挑战
screen-challenge-prints = 在对局界面粘贴朋友的挑战，就能开始玩。用“yukon challenge”可以显示你的挑战。
page-challenge = 挑战朋友
page-challenge-link = 要发送的链接
page-challenge-chart = 每一步之后剩余的暗牌
page-newcomer = 第一次玩育空接龙？这局可以稍后再玩。
page-hand-over = 换台设备继续
page-hand-over-note = 用另一台设备扫描此码，或在那台设备上打开链接。两边是同一局，只统计一次。传回来也用同样的方法。
page-hand-over-link = 供你自己的设备使用的链接
page-hand-over-code = 链接的二维码

## The rules

rules-title = 规则
rules-goal = 把52张牌全部移到收牌区：每种花色一叠，从A排到K。只有没被压住的牌才能收，收走后不能再拿回来。
rules-building = 一张牌可以放到点数大1、颜色不同且没被压住的牌上，如红8放到黑9上。
rules-building-russian = 一张牌只能放到同花色、点数大1且没被压住的牌上，如8♥放到9♥上。
rules-building-alaska = 一张牌可以放到同花色、点数大1或小1且没被压住的牌上，如8♥放到9♥或7♥上。K可以放到同花色的Q上，2可以放到同花色的A上，但K不能放到A上，A也不能放到K上。
rules-any-card = 任何明牌都能移动，压得再深也可以。上面的牌不论是否按顺序排列，都会跟着一起走。
rules-turning = 暗牌一露出来就会翻开。A一露出来就会立刻进收牌区。
rules-turning-alaska = 暗牌一露出来就会翻开。A要由你自己移到收牌区，因为同花色的2可能先要用到它。
rules-kings = 空列只能放K，它上面的牌会一起过去。没有备用牌堆。
in-short-yukon = 红黑交替，从大到小接牌。
in-short-russian = 同花色，从大到小接牌。
in-short-alaska = 同花色，接大接小都行。A要自己收。

## The course

course-title = 课程
course-intro = 边玩边学的简短课程。当前对局会保留，这里的内容不计入统计。
course-complete = 所有课程都学完了。每一课都可以再玩。
course-done = 已完成
# Checked.
title-lesson = { $title }（{ $number }/{ $count }）
no-such-lesson = 没有“{ $text }”这一课。请给出编号，或从中选择：{ $names }。
learn-title-building = 移动牌
learn-title-kings = K和收牌区
learn-title-backwards = 倒着推
learn-title-purpose = 每步都有目的
learn-title-plan = 看得更远
learn-title-deepest = 先挖最深的一列
learn-title-rival = 想想谁更需要
learn-title-home = 别急着收牌
learn-title-column = 空列先留着
learn-building = 牌要放到点数大1、颜色不同的牌上，它上面的牌会跟着走。
learn-building-russian = 牌只能放到同花色、点数大1的牌上，它上面的牌会跟着走。
learn-building-alaska = 牌要放到同花色、点数大1或小1的牌上，它上面的牌会跟着走。
learn-building-1 = 牌要放到点数大1、颜色不同的牌上。把{ $card }移到{ $target }上。
learn-building-1-russian = 在俄罗斯接龙里，牌只能放到同花色、点数大1的牌上。把{ $card }移到{ $target }上。
learn-building-1-alaska = 在阿拉斯加接龙里，牌要放到同花色、点数大1或小1的牌上。把{ $card }移到{ $target }上。
learn-building-2 = 你的目标是翻开暗牌。找出这一步：点数大1，颜色不同。
learn-building-2-russian = 你的目标是翻开暗牌。找出这一步：点数大1，花色相同。
learn-building-2-alaska = 你的目标是翻开暗牌。找出这一步：这次放到更小的牌上。
learn-building-3 = 任何明牌都能移动，被压住的也行。上面的牌会跟着走。试试移动{ $card }。
learn-kings = 空列只能放K。把每种花色从A到K都移到收牌区，你就赢了。
learn-kings-1 = 空列只能放K。把{ $card }移过去。
learn-kings-2 = 把每种花色从A到K都移到收牌区，你就赢了。现在轮到{ $card }，把它移过去。
learn-kings-2-alaska = 把每种花色从A到K都移到收牌区，你就赢了。这里连A也要自己收。把{ $card }移到收牌区。
learn-kings-3 = 这里走两步就能翻开一张牌。看不出来时，随时可以要提示。
learn-backwards = 挑一张压着暗牌的牌。它能放到哪里？得先移开什么？
learn-purpose = 对翻牌没有帮助的一步，就先别走。别的牌可能更需要那个位置。
learn-plan = 最容易翻开的暗牌不一定最好。找找别的路：多走几步，余地却更大。
learn-plan-russian = 留意跟着走的牌。一张牌如果和它需要的牌落到同一列，可能就再也接不上了。
learn-plan-alaska = 最短的路常常是错的。一张牌在同花色里有两个位置，但可能两个都失去。
learn-deepest = 有得选的时候，先挖暗牌更多的那一列。
learn-rival = 点数和颜色都相同的两张牌，不管翻没翻开，想要的位置都一样。占位之前，先想想哪张牌更需要它。
learn-home = 进了收牌区的牌就不能再接别的牌了。只要更小的牌还可能需要它，就先留着。
learn-home-alaska = 进了收牌区的牌就不能再接别的牌了。只要同花色的下一张还可能需要它，就先留着。
learn-column = 有了计划，再把K移到空列。另一张K可能更需要这个位置。
learn-choose = 找出最佳走法。
learn-turned = 对了！你翻开了一张牌。
learn-right = 对了！
learn-whole-plan = 完整计划：{ $steps }。
learn-avoided = 要是改走“{ $step }”，每100局大约会少赢{ $count }局。
learn-ready = 学会这些就能玩了。其他课程会教你怎样提高胜率。
learn-guard = 这是最后一课。以后在严重失误前，要我提醒你再想想吗？
learn-guard-on = 这是最后一课。以后在严重失误前，我会提醒你再想想。
offer-next = 继续
offer-next-lesson = 下一课
offer-skip-lesson = 跳过这一课
offer-play-a-game = 玩一局
offer-course = 课程
offer-second-thought = 好，提醒我

## A second thought

# Checked.
second-thought-means = 我只看明牌。只有真的提醒过你，赢了才记为“有辅助”。
second-thought = 确定要走“{ $step }”吗？
ahead-loses = 这样走会输。
ahead-last-place = 这会占掉{ $card }最后一个可用的位置。
ahead-other-king = { $card }可能需要那一列。
ahead-same-column = 这会让{ $card }和它需要的{ $target }落在同一列。
ahead-dig = 先看看第{ $column }列。
ahead-aimless = 这一步对翻牌没有帮助。
offer-play-anyway = 还是这么走

## Skill

skill = 每100个随机牌局，你大约能赢{ $count }局。教练能赢{ $coach }局。
skill-margin = 根据你最近{ $count }局中自己做的选择，这个数很可能在{ $low }到{ $high }之间。
skill-rising = 你在进步：最近{ $count }局，水平从{ $before }升到了{ $now }。
skill-falling = 最近{ $count }局，你的水平从{ $before }降到了{ $now }。
skill-steady = 最近{ $count }局没有明显变化。
skill-to-come = 再玩{ $count }局，这里就会显示你排除运气后的水平。
focus-purpose = 有些牌本可以先不动，你却常常急着走。
focus-plan = 不能马上翻牌时，你常常没有计划就走。
focus-deepest = 有更深的一列可挖时，你常去挖浅的。
focus-rival = 你常占掉最后一张黑9之类的位置，而别的牌更需要它。
focus-home = 你常把别的牌还需要的牌移到收牌区。
focus-column = 你常常过早填上空列。
focus-cost =
    { $count ->
        [0] 最近{ $games }局里，这个习惯影响还不大，损失不到一局。
       *[other] 最近{ $games }局里，你因此大约少赢了{ $count }局。
    }
focus-luck =
    { $count ->
        [0] 你没有因为运气而少赢。
       *[other] 运气让你少赢了{ $count }局。
    }
focus-better = 练习“{ $title }”见效了。每十局的失误：练习前{ $before }次，练习后{ $now }次。
focus-no-better = 练习“{ $title }”还没见效。每十局的失误：练习前{ $before }次，练习后{ $now }次。
offer-drill = 练一练
stats-drill = 要练习，请运行：yukon play drill:{ $name }
plain-drill = 要练习，请输入 drill { $name }。
plain-course = 输入 learn 继续学习，或 learn 加编号进入那一课。

## Settings

settings-title = 设置
setting-auto_home = 自动把安全的牌移到收牌区
setting-winnable_only = 只发能赢的牌局
setting-fair = 只发公平的牌局
# Checked.
fair-means = 公平的牌局，只凭明牌好好走就能赢：照提示走一定能赢，换别的好走法偶尔也会输。
setting-difficulty = 难度
setting-rules = 玩法
setting-live_verdict = 显示是否还能赢（算作辅助）
setting-second_thought = 严重失误前提醒我再想想
setting-language = 语言
setting-english_letters = 牌上使用 A, J, Q 和 K
setting-theme = 主题
setting-four_colour = 四色牌
setting-animations = 动画
setting-ascii = 只用基本字符（ASCII）
setting-large_marks = 放大文字和牌
setting-left_handed = 左手布局
setting-mark_movable = 标出能移动的牌
setting-sounds = 音效
setting-haptics = 振动
setting-hide_clock = 隐藏计时
setting-back = 牌背
setting-felt = 桌布
value-on = 开
value-off = 关
value-any = 不限
value-yukon = 育空
value-russian = 俄罗斯
value-alaska = 阿拉斯加
value-easy = 简单
value-medium = 中等
value-hard = 困难
value-auto = 自动
value-dark = 深色
value-light = 浅色
value-mountains = 群山
value-aurora = 极光
value-lattice = 格纹
value-plain = 纯色
value-green = 绿色
value-blue = 蓝色
value-wine = 酒红
value-slate = 青灰

## Statistics

stats-title = 统计
stats-played = 已玩局数
stats-won = 获胜
stats-won-without-help = 无辅助获胜
stats-won-with-help = 有辅助获胜
stats-lost = 失败
stats-streak = 当前连胜
stats-best-streak = 最长连胜
stats-best-time = 最短用时
stats-fewest-moves = 最少步数
stats-win-rate = 胜率
stats-unfinished = 未完成
stats-best-time-without-help = 无辅助最短用时
stats-fewest-moves-without-help = 无辅助最少步数
stats-played-elsewhere = 其他程序中的局数
stats-won-without-undo = 无撤销获胜
stats-accuracy = 准确度
stats-won-easy = 简单牌局获胜
stats-won-medium = 中等牌局获胜
stats-won-hard = 困难牌局获胜
won-of-played = { $won }/{ $played }
accuracy = 准确度 { $accuracy }
stats-tally = 共{ $played }局，赢{ $won }局。连胜：{ $streak }。
stats-new-best-time = 这是你的最短用时。
percent = { $share }%
stats-played-in-kpat = KPat 中的局数
stats-headline = 你玩了{ $played }局，赢了{ $won }局。
stats-trend = 最近{ $games }局你赢了{ $won }局，再之前的{ $games }局赢了{ $before }局。
stats-empty = 还没有已结束的对局。
stats-other-games = 还玩过：{ $games }。查看方法：yukon stats --rules { $example }
stats-period =
    { $count ->
        [1] 每天的对局
       *[other] 每{ $count }天的对局
    }
history-title = 历史对局
result-won = 赢
result-lost = 输
result-unfinished = 未完成
stats-in-period = 自{ $date }起：共{ $played }局，赢{ $won }局，其中{ $helped }局有辅助。

## The command line

cannot-open = 无法读取 { $place }：{ $cause }。
change-not-saved = 无法保存这项更改。
give-up-which = 只能放弃你自己的对局：当前这局，或“yukon history”中的 past:N。
unfinished-none = 你没有未完成的对局。
needs-terminal = 全屏游戏需要终端。使用管道或读屏软件时，请运行：yukon play --plain
survey-counts = 牌局：{ $deals }。赢：{ $won }。输：{ $lost }。未知：{ $unknown }。
survey-share = 获胜比例：{ $share }%（95%区间：{ $low }%至{ $high }%）。
survey-proofs = 证明已通过验证的结论：{ $certified }。未通过的证明：{ $uncertified }。
survey-uncertified = 牌局{ $deal }的证明未通过验证，所以结论记为未知。
proof-holds = { $name } { $verdict }：证明成立。
proof-none = 结论未知，所以没有生成证明。试试调大 --nodes 或 --memory。
proof-cannot-write = 无法写入 { $place }：{ $cause }。
proof-would-replace-game = { $place } 是对局文件本身。请为证明另选一个文件。
proof-too-large = 超过了证明的大小上限{ $megabytes } MB。
proof-not-a-proof = 这不是证明。生成证明的方法：yukon solve GAME --proof FILE
proof-unsupported = 这份证明使用了更新的格式，或者针对的是其他规则。
proof-other-game = 这份证明针对的是{ $theirs }接龙，而这局是{ $ours }接龙。
proof-cut = 证明不完整：最后一行不是“End”。
proof-other-position = 这份证明针对的是另一个局面。
proof-unreadable = 无法读取证明的第{ $line }行。
proof-illegal-move = 这份证明中，第{ $line }行的走法不合规则。
proof-does-not-follow = 这份证明中，第{ $line }行的论断无法由前文推出。
proof-no-conclusion = 证明还没得出结论就结束了。
typed-no-lines = 你还一步都没走。

## The plain dialogue

plain-welcome = 输入走法，如 8h 9s，或输入 help。每列从压在最底下的牌读起。
plain-help =
    移牌：8h 9s 把红桃8放到黑桃9上。kd e 把K移到空列。2c f 把牌移到收牌区。只有一种走法时，单输 8h 即可。2 4 从第2列移到第4列。输入时用英文字母：j、q、k、a 表示点数，c、d、h、s 表示梅花、方块、红桃、黑桃。
    查看：board 读出局面。1到7的数字读出那一列。home 读出收牌区。moves 列出可用的走法。where 8h 告诉你那张牌能放到哪里。status 查看状态。rules 查看规则。
    操作：undo（撤销）、redo（重做）、restart（重新开始）、finish（自动完成）、pause（暂停）、quit（退出）。每一步都会保存。输入 lines 查看之前的尝试。
    和朋友玩：challenge 加你的名字，把已结束的对局变成可发送的文本。粘贴收到的挑战就能玩，玩完后输入 compare 对比。
    放弃这局：new、deal 172、yukon、russian、alaska，或直接输入 give up。把这局留到以后：daily 或 paste。back 回到上一局，unfinished 列出其他未完成的对局。
    根据明牌给出的建议：nudge 告诉你看哪里，hint 给出走法，plan 给出全部步骤。play 照着走。
    学习：learn 继续课程，lessons 列出所有课程。
    以下命令会偷看暗牌，所以赢了会记为“有辅助”：verdict 告诉你还能不能赢，why 说明为什么不能。rewind 退回到还能赢的地方。solution 演示赢法。review 找出输在哪一步。
    复盘之后：try（再试）、watch（看演示）、moments（关键时刻）、accuracy（准确度）、undone（撤销过的尝试）、reason（原因）、at 5（看第5步）、from 5（从第5步接着玩）、face up（亮出暗牌）。
    做谜题（不影响这局）：puzzle、puzzle 17 或 puzzle mine。puzzles 读出你的进度。
    玩实体牌：paste 录入局面，之后每翻开一张都会问你是什么牌。correct 或 correct 7h 更正填错的牌。coach 在每一步之后给出提示，直到你输入 coach off。
    其他：stats（统计）、calendar（日历）、share（分享）、history（历史对局）、record（对局记录）、settings（设置）。更改设置的写法：set difficulty easy。
plain-puzzles = 输入 puzzle 做下一题，puzzle 17 做指定的一题，或 puzzle mine 练习你自己的失误。
plain-unknown = “{ $text }”不是走法，也不是命令。输入 help 查看列表。
plain-home = 收牌区：{ $cards }。
plain-not-offered = 现在不能这样做。输入 help 查看列表。
plain-nothing-home = 收牌区还没有牌。
plain-column =
    { $count ->
        [0] 第{ $column }列：{ $cards }。
       *[other] 第{ $column }列：{ $count }张暗牌，然后是{ $cards }。
    }
plain-empty-column = 第{ $column }列：空。
plain-move-count =
    { $count ->
        [0] 你没有牌可走。
       *[other] 你有{ $count }种走法。
    }
plain-status = { $title }。步数：{ $count }。用时：{ $time }。
plain-mark = 这局标记为：{ $mark }。
plain-offers =
    { $count ->
        [0] 请输入 { $last }。
       *[other] 请输入 { $others } 或 { $last }。
    }
plain-no-hint = 没有可以照着走的提示。输入 hint 获取提示。
plain-confirm = 要放弃这局吗？它会记为输，除非你回来赢下它。请输入 yes 或 no。
plain-kept = 对局继续。
plain-name-the-card = 请输入这张牌，如 7h。输入 which 查看可能是哪些牌，或 cancel 取消。
plain-not-listed = 如果你的牌显示在局面的其他位置，请输入 correct。
plain-may-be = 可能是：{ $cards }。
plain-cancelled = 没有任何改动。
plain-pasting = 请粘贴对局，并以一个空行结束。
plain-showing = 按 Enter 或输入 next 走下一步，输入 stop 由你接手。
plain-moments-commands = 输入 moment 加编号，跳到那个关键时刻。
plain-undone-commands = 输入 undone 加编号，复盘那次尝试。review 回到当前对局。
plain-no-undone = 你没有撤销过。
plain-no-review = 请先输入 review。
plain-no-such-row = 复盘里没有这个编号。输入 moments 或 undone 查看列表。
plain-face-down = 第{ $column }列的暗牌：{ $cards }。
plain-none-face-down = 没有暗牌。
plain-unknown-card = 一张未知的牌
plain-history-commands = 输入 review 或 open，再加对局编号。
plain-unfinished-commands = 输入 continue 或 give up，再加对局编号。
plain-lines-commands = 输入 line 加编号，跳到那次尝试的最后一步。
plain-no-such-line = 没有这次尝试。输入 lines 查看列表。
plain-more = 输入 more 查看其余内容。
plain-no-more = 没有更多内容了。

## The full-screen game

key-undo = 撤销
key-redo = 重做
key-restart = 重新开始
key-lines = 之前的尝试
key-lines-short = 尝试
key-go-to-line = 前往
key-finish = 自动完成
key-hint = 提示
key-verdict = 还能赢吗？
key-verdict-short = 能赢吗？
key-rewind = 退回能赢处
key-solution = 演示赢法
key-review = 复盘
key-new = 新牌局
key-daily = 每日牌局
key-choose-game = 选择玩法
key-next-game = 下一种玩法
key-go-to = 指定牌局
key-last-game = 上一局
key-unfinished = 未完成的对局
key-help = 帮助
key-menu = 菜单
key-quit = 退出
key-close = 关闭
key-choose = 选择
key-change = 更改
key-leave = 离开
key-stay = 继续玩
key-give-up = 放弃
key-deal = 发牌
key-earlier = 往前
key-later = 往后
key-moments = 关键时刻
key-play = 开始
key-cancel = 取消
key-name-card = 就是这张
key-correct = 牌填错了
key-earlier-card = 之前的牌
key-not-listed = 没有我的牌
key-coach = 教练
key-stop-coach = 停止指导
screen-welcome = 任何明牌都能移动，上面的牌会跟着走。可以点击或拖动，用方向键，或输入 8h 9s 这样的走法。按 ! 进入课程。
screen-typed-q = 再按一次 q 退出，或按 c、d、h、s 选择一张Q。
screen-thinking = 思考中...
screen-too-small = 窗口太小。Yukon 需要 { $needs }，现在是 { $has }。
screen-moves = 步数 { $count }
screen-time = 用时 { $time }
screen-time-paused = 已暂停 { $time }
screen-setting-bell = 走法无效或获胜时响铃
screen-peeks = 会偷看暗牌
screen-more = 更多
screen-help-title = 怎么玩
screen-help-moving = 移动牌
screen-help-mouse = 鼠标：拖动牌，或先点牌再点目标位置。只有一种走法时，点一下即可。右键只显示它能放到哪里。
screen-help-arrows = 方向键：Enter 拿起和放下。Tab 查找能移动的牌。
screen-help-typing = 输入：8h 9s、kd e（空列）、2c f（收牌区）、8h 或 2 4（列），再按 Enter。请用英文字母 j、q、k、a 和 c（梅花）、d（方块）、h（红桃）、s（黑桃）。
screen-help-marks = 标记：● 已拿起，◄ 可放这里，○ 露出后可放，• 新牌，→ 能移动。
screen-help-advice = 建议：▼ 挖这里，2→ 第二步，◄2 它的位置，! 注意，↓ 暗牌。
screen-help-keys = 按键
screen-leave-title = 要离开这局吗？
screen-give-up-title = 要放弃这局吗？
screen-leave = 这局会记为输，除非你回来赢下它。它会保留在历史对局中。
screen-go-to = 输入编号，如 172（与 KPat 相同），或 pysol:32001、russian:172、alaska:172、daily:2026-12-25。
screen-which-card = 哪张牌？
screen-won-title = 玩得漂亮

## The browser game: starting it

page-serving = 在你按 Ctrl-C 之前，都可以通过这个地址玩。每一步都会保存。
page-no-browser = 浏览器没有打开。请手动打开这个地址。
page-port-taken = 端口{ $port }已被占用。如果 Yukon 已在运行，请在浏览器中打开 http://127.0.0.1:{ $port }/ 即可。否则请用 --port 0 找一个空闲端口。
page-cannot-listen = 无法使用端口{ $port }：{ $cause }。请用 --port 另选一个。
page-no-key = 这个浏览器需要 Yukon 的密钥。请运行“yukon web”，并打开它显示的完整地址，包括密钥。
page-key-not-kept = 无法把密钥保存到 { $place }：{ $cause }。下次的地址会不同。
page-stopped-unsaved = Yukon 还没来得及保存你最后几步就停止了。
page-server-gone = Yukon 没有响应。对局已保存：重新运行“yukon web”就能接着玩。
page-engine-failed = 出了点问题。对局已保存：刷新页面就能接着玩。
page-storage-failed = 这个浏览器没有在保存你的对局：存储空间已满、被关闭或没有响应。你可以继续玩，并在“分享与文件”中保存副本。
page-update-ready = 新版本已就绪。你的对局不受影响。
page-update-waits = 新版本已就绪。等走过的步骤保存好，就可以更新。
page-storage-later = 你的对局已由更新版本的 Yukon 接管，当前版本无法保存。请先保存副本，再关闭 Yukon 的所有标签页并重新打开。
page-update = 更新
page-not-answering = Yukon 还没有响应。恢复响应后，会执行你刚才的操作。
page-reload = 刷新

## The browser game: buttons

page-new = 新局
page-undo = 撤销
page-redo = 重做
page-hint = 提示
page-verdict = 能赢吗？
page-menu = 菜单
page-rewind = 退回能赢处
page-why = 为什么赢不了？
page-show-me = 演示赢法
page-finish = 自动完成
page-restart = 重新开始
page-review = 复盘
page-learn = 课程
page-puzzles = 谜题
page-statistics = 统计
page-lines = 之前的尝试
page-unfinished = 未完成的对局
page-share = 分享与文件
page-settings = 设置
page-help = 怎么玩
page-this-game = 本局
page-go-to = 前往
page-streak = 连胜：{ $count }
page-daily-won = 今日牌局已赢
page-close = 关闭
page-dismiss = 收起
page-next-move = 下一步
page-previous-move = 上一步

## The browser game: the table

page-moves = 步数：{ $count }
page-won = 你赢了
page-thinking = 思考中…
page-which-card = 你翻开的是哪张牌？
page-not-that-card = 不是{ $card }？
page-correct-table = 编辑局面
page-correct = 更正一张牌
page-correct-another = 或更正另一张牌
page-coach = 请教练指导
page-stop-coach = 停止指导
page-edits-wait = 完成局面编辑

## The browser game: for screen readers

page-table = 牌桌
page-table-help = 方向键在牌之间移动。Enter 按最佳走法移动这张牌。空格键拿起一张牌。T 读出局面。问号键列出所有按键。
page-column = 第{ $column }列，{ $hidden }张暗牌
page-column-empty = 第{ $column }列，空
page-foundations = 收牌区
page-foundation = 收牌区，已收至{ $card }
page-foundation-empty = 收牌区，等待{ $card }
page-card-load = 上面有{ $count }张牌
page-card-uncovered = 没被压住
page-card-movable = 能移动
page-picked-up = 已拿起{ $card }。请选择一列，或按 F 移到收牌区。
page-no-such-column = 列号是1到7。按 F 把牌移到收牌区，按 Esc 放回去。

## The browser game: the lesson

page-lesson-keys = 用键盘：Enter 移动亮起的牌，方向键在牌之间移动。
page-lesson = 边玩边学

## The browser game: a new game

page-new-game = 新对局
page-leaving-loses = 正在玩的这局会记为输，除非你回来赢下它。
page-fresh-deal = 发牌
page-daily-deal = 今日牌局
page-from-deal = 牌局编号
page-any-deal = 随机，或输入编号，如172
page-from-elsewhere = 从文件或文本打开
page-from-text = 局面或对局的文本
page-start = 开始

## The browser game: entering a real table

page-real-table = 玩实体牌
page-editor-how = 先选点数，再选花色。从压在最底下的牌开始。
page-editor-keys = 用英文字母输入，如 8H 或 10S。方向键移动，Backspace 删除，+ 和 - 调整暗牌张数，Enter 开始。
page-editor-to-go = 还差{ $count }张
page-editor-whole = 52张齐了
page-editor-clear = 清空
page-editor-as-it-lies = 这是当前的局面。可以点任意一张牌。
page-editor-new = 新局面
page-editor-discard = 舍弃
page-editor-kept = 修改已保存，点“接着玩”后生效。
page-editor-play-on = 接着玩
page-editor-in-play = 这会另开一局。
page-editor-erase = 删除
page-editor-rank-first = 请先选点数
page-editor-place = 第{ $column }列，第{ $number }张
page-editor-add = 给第{ $column }列加一张牌
page-editor-home = 请选择收牌区这一叠最上面那张的点数。
page-editor-home-C = 梅花收牌区
page-editor-home-D = 方块收牌区
page-editor-home-H = 红桃收牌区
page-editor-home-S = 黑桃收牌区
page-editor-down = 暗牌
page-editor-down-minus = 减少第{ $column }列的暗牌
page-editor-down-plus = 增加第{ $column }列的暗牌
page-editor-up = 明牌
page-editor-up-minus = 减少第{ $column }列的明牌
page-editor-up-plus = 增加第{ $column }列的明牌
page-editor-taken = { $card }已经在第{ $column }列了。
page-editor-at-home = { $card }已经在收牌区了。
page-editor-bring = 移到这里
page-editor-doubled = { $card }同时出现在收牌区和某一列中。
page-editor-too-few = 52张牌现在只有{ $count }张。请输入其余的牌，或核对暗牌和收牌区的张数。
page-editor-too-many = 一共有{ $count }张，而一副牌是52张。请核对每列的暗牌张数。
page-editor-bare = 第{ $column }列没有明牌。请翻开最上面的一张并输入。
page-editor-ace = 第{ $column }列的A要立刻进收牌区。请把它放过去，再输入原来压在它下面的牌。

## The browser game: links and files

page-links = 链接
page-files = 文件
page-link-deal = 这个牌局，从头开始
page-link-game = 这局，包含你的走法
page-copy = 复制
page-send = 分享
page-copied = 已复制。
page-copy-by-hand = 已选中，可以直接复制。
page-export = 保存文件
page-export-record = 对局记录
page-export-board = 局面文本
page-export-kpat = KPat 存档
page-export-history = 我的所有对局
page-import = 导入对局
page-open-file = 打开文件
page-open-file-note = 打开 Yukon、KPat 或 PySolFC 的文件，或把它拖到牌桌上。文件里可以是对局，也可以是统计数据。
page-file-unreadable = 无法读取文件“{ $name }”。

## The browser game: keeping games on a phone

page-may-be-cleared = 如果很久不来，浏览器可能会清除你的对局。请安装 Yukon，或保存副本。
page-starts-empty = 之前在 Safari 里玩过？那里的对局不会自动转到这里。
page-save-copy = 保存副本
page-install = 安装
page-install-why = 安装后，Yukon 可以像应用一样打开，你的对局也更不容易丢失。
page-install-by-menu = 请在浏览器菜单中找“安装”或“添加到主屏幕”。如果都没有，就不时保存一份副本。
page-iphone = 在 iPhone 或 iPad 上
page-iphone-copy = 应用里一开始没有对局，请先用下面的按钮复制你的对局。
page-iphone-add = 点浏览器的“共享”按钮，再点“添加到主屏幕”。
page-iphone-paste = 从主屏幕打开 Yukon，在“分享与文件”中粘贴你的对局。
page-copy-games = 复制我的对局
page-paste-games = 粘贴我的对局
page-paste-note = 在 Safari 中依次选择“分享与文件”“安装”“复制我的对局”，再粘贴到这里。
page-no-clipboard = 无法使用剪贴板。请改为保存文件。

## The browser game: settings, statistics and the review

page-settings-play = 游戏
page-game-is-next = 从下一个新牌局开始生效。
page-settings-look = 外观
page-over-time = 变化趋势
page-all-figures = 全部数据
page-more-games = 显示更多
page-unfinished-note = 只要不放弃，这些对局都不会记为输。
page-given-up-note = 赢下其中任何一局，它就会改记为赢。
page-give-up-question = 要记为输吗？
page-keep-game = 保留
page-lines-note = 撤销后改走别的，之前的尝试就会保留在这里。
page-go-to-line = 前往

## The browser game: help

page-controls = 移动牌
page-controls-pointer = 点一张牌，它会按最佳走法移动；也可以拖动。还可以长按或右键点击，再点目标位置。
page-controls-lights = 拿着牌时，绿色表示可以放的位置。蓝色虚线表示那张牌要先露出来才能放。
page-licences = 许可证
page-keys = 按键
page-keys-review = 复盘时，用 ← 和 → 逐步查看，按 F 亮出所有暗牌。
page-key-arrows = 在牌之间移动
page-key-enter = 按最佳走法移动这张牌
page-key-space = 拿起一张牌，或把它放到这一列
page-key-column = 跳到某一列，或把牌放到那里
page-key-home = 把牌移到收牌区
page-key-escape = 把牌放回去
page-key-read-column = 用读屏软件读出这一列
page-key-read-table = 用读屏软件读出局面
