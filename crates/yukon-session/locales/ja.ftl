### Japanese. Model-translated from the English; it awaits a native speaker.
### Sentences are in the polite style (です・ます). A move inside a sentence stands in 「」.
###
### Glossary:
###   foundation, home 組札        column 列                 table 盤面
###   deal ディール (verb 配る)    game ゲーム               move 手
###   face down 裏向き             face up 表向き            turn over めくる
###   suit マーク                  real table 実物のトランプ
###   win, loss 勝ち、負け         give up ギブアップ        Finish 自動完了
###   undo 戻す                    redo 進める               restart 最初から
###   the coach コーチ             hint ヒント               nudge 手がかり
###   own moves 実質手数           fair フェア               helped アシストあり
###   peek のぞく                  daily デイリー            try 手順
###   review 振り返り              moment 勝負どころ         accuracy 正確度
###   puzzle パズル                rating レート             challenge チャレンジ
###   The games are ユーコン, ロシアン and アラスカ. The program is Yukon.

language-name = 日本語
language-note = 翻訳はAIモデルによるもので、ネイティブスピーカーの確認はまだ受けていません。
list = { $first }、{ $second }
sentences = { $first }{ $second }

## Cards and moves

card-letters = A J Q K
rank-name =
    { $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] クラブの{ $rank }
        [D] ダイヤの{ $rank }
        [H] ハートの{ $rank }
       *[S] スペードの{ $rank }
    }
step-onto = { $card }を{ $target }へ
step-empty = { $card }を空いた列へ
step-column = { $card }を{ $column }列目へ
step-home = { $card }を組札へ

## What happened

title-deal = ディール{ $deal }
title-daily = デイリー { $date }（ディール{ $deal }）
title-board = 自分の盤面
title-of-game = { $game }：{ $title }
title-daily-short = デイリー { $date }
move-count = { $count }手
introduction =
    { $count ->
        [0] { $title }です。
       *[other] { $title }、{ $count }手進んだところです。
    }
moved =
    { $count ->
        [0] { $step }動かしました。
       *[other] { $step }動かしました。上の{ $count }枚も一緒です。
    }
turned-up = { $column }列目で{ $card }がめくれました。
went-home = { $cards }が組札へ移りました。
many-went-home = { $count }枚が組札へ移りました。
undone = 「{ $step }」を戻しました。
put-back = { $card }を元の場所に置きました。
restarted = 最初に戻りました。「進める」で元の手をたどれます。
won = 勝ちました。{ $count }手、タイムは{ $time }です。
stuck-no-moves = 動かせるカードがありません。手を戻すか、新しく配りましょう。
stuck-shuttling = 手詰まりです。カードを行き来させることしかできません。手を戻すか、新しく配りましょう。
can-finish = 残りは自動で完了できます。
given-up = { $title }は負けになりました。あとで戻って勝てば、勝ちに変わります。
stuck-as-dealt = このディールは最初から手詰まりです。新しく配りましょう。

## Earlier tries

line-in-play = 今の盤面です。
line-branch = { $number }手目から分岐：{ $step }。
line-then = その後の{ $number }手目：{ $step }。
line-reach = { $count }手、裏向き{ $hidden }枚。
line-named = { $number }手目で{ $card }と入力しました。
line-renames = この手順では、{ $other }ではなく{ $card }と入力しました。
line-won = { $count }手で勝ち。
went-to-line = その手順で{ $count }手進んだところです。

## What stands, and what is offered

arrived-resumed = このゲームの続きからです。
arrived-left = 前のゲームは保存してあります。
arrived-gave-up = 前のゲームは、戻って勝たないかぎり負けになります。
arrived-elsewhere =
    { $count ->
        [0] 別の端末で{ $title }をプレイ中です。
       *[other] 別の端末で{ $title }をプレイ中です（{ $count }手目まで）。
    }
showing = { $count }手中{ $number }手目：{ $step }
sign-winnable = 勝てます
sign-unwinnable = 勝てません
sign-unknown = わかりません
sign-thinking = 考え中…
badge-not-counted = 集計対象外
badge-replay = 再プレイ
badge-given-up = ギブアップ済み
offer-play-hint = この手にする
offer-show-move = 手を見る
offer-show-plan = プラン全体
offer-earlier = 前へ
offer-later = 次のステップ
offer-show-me = 勝ち方を見る
offer-peek = のぞく
offer-pause = 一時停止
offer-go-on = 再開
offer-next-move = 次の手
offer-stop = 止める
offer-rewind = 勝てる所へ戻る
offer-why = なぜ？
offer-why-next = 次へ
offer-undo = 戻す
offer-restart = 最初から
offer-new = 新しく配る
offer-review = 振り返り
offer-finish = 自動完了
offer-back = 前のゲームへ
offer-afresh = 新しく始める
offer-continue = 続きから
offer-give-up = ギブアップ
offer-coach = コーチを続ける

## Where a card can go

needs-host =
    { $colour ->
        [red] { $card }には赤の{ $rank }が必要です。
       *[black] { $card }には黒の{ $rank }が必要です。
    }
needs-empty-column = { $card }には空いた列が必要です。
needs-card = { $card }には{ $target }が必要です。
needs-either = { $card }には{ $first }か{ $second }が必要です。
needs-card-or-column = { $card }には{ $target }か空いた列が必要です。
king-is-settled = { $card }にはもう自分の列があります。
can-go-home = { $card }は組札へ送れます。
column-is-empty = 空いた列があります。
host-free = { $card }は{ $column }列目にあり、上が空いています。
host-buried = { $card }は{ $column }列目にあり、上に{ $count }枚乗っています。
host-same-column = { $card }は同じ列にあります。
hosts-face-down =
    { $count ->
        [1] もう1枚はまだ裏向きです。
       *[other] どちらもまだ裏向きです。
    }
host-home = { $card }は組札にあります。
host-face-down = { $card }はまだ裏向きです。

## Refusals

refusal-face-down = { $card }は表向きになっていません。
refusal-already-home = { $card }は組札にあり、列には戻せません。
refusal-covered = { $card }の上にカードが乗っています。
refusal-same-column = { $card }はすでにその列にあります。
refusal-not-a-king = 空いた列に置けるのはキングだけです。
refusal-no-empty-column = 空いた列がありません。
refusal-not-next = { $card }より先に、{ $first }を組札へ送る必要があります。
refusal-card-has-no-move = { $card }には行き先がありません。
refusal-several-moves = { $card }には行き先が複数あります。
refusal-choices = { $moves }から選んでください。
refusal-empty-column = { $column }列目は空いています。
refusal-none-fits = { $column }列目には、{ $target }に乗せられる表向きのカードがありません。
refusal-no-king = 空いた列に置けるのはキングだけですが、{ $column }列目には見当たりません。
refusal-several-fit = { $column }列目には、そこに置けるカードが複数あります。
refusal-unknown-card = { $column }列目のカードをめくってください。どのカードですか？
not-turned-up = めくったカードが{ $card }のはずはありません。
turns-up-next = { $card }は組札へ移ります。{ $column }列目の次のカードをめくってください。どのカードですか？
turned-up-instead = { $column }列目が{ $card }でないなら、どのカードでしたか？
seen-in-column = そのカードは{ $column }列目で表向きになっています。
seen-at-home = そのカードはすでに組札にあります。
nothing-named = このゲームでは、まだカードを入力していません。
correct-in-text = 最初からあったカードを変えるには、ゲームのテキストを直して開き直してください。
turns-up-under = { $cards }も組札へ送り、{ $column }列目のカードをめくってください。どのカードですか？
mend-which = では、前に入力したカードが違うようです。今めくったのはどのカードですか？
mend-in-column = { $card }は{ $column }列目にあることになっています。実際にそこにあるのはどのカードですか？
mend-at-home = { $card }は組札にあることになっています。実際に送ったのはどのカードですか？
mend-seen = { $card }がそこにあるはずはありません。
mend-not-at-home = { $wrong }を{ $card }に変えると、組札に抜けができます。{ $wrong }が列に戻るまで手を戻して、そこで直してください。
mend-unplayed = 「{ $step }」はできない手なので、動かしていません。
real-moves = 実物のトランプも動かしてください：{ $steps }。
real-moves-back = 実物のトランプを動かしていたら、戻してください：{ $steps }。
real-home = { $cards }を組札へ
real-face-down = { $card }を裏向きに
real-as-shown = 実物のトランプを表示のとおりに並べてください。
real-game-over = 手詰まりで、ゲーム終了です。
coach-started = コーチが付くので、勝っても「アシストあり」になります。
coach-stopped = コーチを止めました。ヒントを求めると再開します。
coach-needs-real-table = コーチが付くのは、実物のトランプで遊ぶときだけです。代わりにヒントをどうぞ。
table-untitled = この盤面はユーコンとしてプレイします。{ $game }にするには、上に「Rules: { $game }」と書き足してください。
not-named = { $card }は入力されていません。入力したのは{ $cards }です。
corrected = { $wrong }を{ $card }に直しました。
corrected-taking-back = その後の{ $count }手は成り立たなくなったので、戻しました。
nothing-to-undo = 戻せる手がありません。
nothing-to-redo = 進められる手がありません。
cannot-finish = まだ自動完了はできません。
no-game = まだゲームがありません。先にゲームを始めてください。
no-such-game = そのゲームは見つかりません。
no-such-rules = 「{ $text }」というゲームはありません。次から選んでください：{ $names }。
not-in-kpat = KPatでは{ $game }を遊べません。代わりにゲームの記録を保存してください。
no-such-line = このゲームにその手順はありません。
nothing-to-give-up = ギブアップできるのは途中のゲームだけです。
no-earlier-game = 戻れるゲームがありません。
no-such-move = このゲームは{ $count }手目までです。
one-source = 「deal」「text」「data」のうち、1つだけを指定してください。
bad-request = リクエストとして読めません：{ $cause }。
unknown-field = このコマンドに「{ $name }」というフィールドはないため、無視しました。
no-first-part = ファイルの受け取りが中断されました。最初からやり直してください。
bad-setting = 「{ $name }」に指定できる値：{ $values }。
no-such-setting = 「{ $name }」という設定はありません。設定の一覧：{ $names }。
outdated = 答えが出る前にカードが動きました。

## Other windows and storage

stale = 別のウィンドウでこのゲームが変更されたため、その手は反映していません。これが今の盤面です。
caught-up = 別のウィンドウでこのゲームが変更されました。これが今の盤面です。
cannot-save = 注意：保存できません（{ $cause }）。プレイは続けられますが、終了すると新しい手は失われます。ファイル：{ $place }
cannot-read = 注意：{ $place } を読み込めません（{ $cause }）。ファイルはそのままにしてあり、プレイは続けられます。
saving-again = また保存できるようになりました。失われたものはありません。
saving-aside = このゲームのファイルが使用中か使えないため、予備のコピーに保存しています。あとで1つにまとめるので、何も失われません。
later-release = 注意：{ $place } は新しいバージョンのYukonで保存されています。そのままにしてあります。
file-gone = 注意：前のゲームのファイルが見つかりません：{ $place }
damaged = 注意：壊れたファイルを別の場所に移しました。保管先：{ $place }
damaged-recovered =
    { $count ->
        [0] 注意：保存したゲームが壊れていて、最初の盤面しか復元できませんでした。ファイルの保管先：{ $place }
       *[other] 注意：保存したゲームが壊れていたため、{ $count }手目までを復元しました。ファイルの保管先：{ $place }
    }

## Faults in text

on-line = { $line }行目：
fault-too-large = 大きすぎます。上限は16 MBです。
fault-too-many-moves = 手数が多すぎます。上限は10万手です。
fault-not-text = これはバイナリファイルで、ユーコンのゲームではありません。テキストなら、UTF-8で保存してください。
fault-encoding = この行はUTF-8ではありません。ファイルをUTF-8で保存して、開き直してください。
fault-unknown-line = 「{ $text }」を読み取れません。メモなら、先頭に # を付けてください。
fault-may-name-game = 「{ $text }」はゲーム名かもしれません。代わりに「Rules: Yukon」「Rules: Russian」「Rules: Alaska」のどれかを書いてください。
fault-may-name-order = 「{ $text }」はカードの並び順の指定かもしれません。各列をいちばん奥のカードから書き、この語句は消してください。
fault-may-name-program = 「{ $text }」は、ディール番号の付け方が違う別のプログラムの名前かもしれません。この語句は消して、KPatのディールなら 172、PySolFCなら pysol:172 のように書いてください。
fault-may-name-count = 「{ $text }」は裏向きのカードの指定かもしれません。それは列の中で示し、この語句は消してください。
fault-counted-and-named = この数字は裏向きの枚数かもしれませんが、カードは52枚すべて書かれています。
fault-beside-table = 「{ $text }」が7列目の右にあります。組札は「Foundations: 2C AH」のように別の行に書いてください。空なら省けます。
read-as-table =
    { $count ->
        [0] { $game }として読み込みました。裏向きのカードはありません。
       *[other] { $game }として読み込みました。裏向きは{ $count }枚です。
    }
read-as-deal = { $game }のディール{ $deal }として読み込みました。
read-as-moves = そのあとに{ $count }手が続きます。
fault-no-game = ゲームが書かれていません。「Deal: 172」のようなディールか、盤面の7列を書いてください。
fault-not-a-card = 「{ $text }」はカードではありません。8H、TS、10♠のように書いてください。
fault-not-a-move = 「{ $text }」は手として読めません。8H-9S、KD-E、2C-Fのように書いてください。
fault-not-a-deal = 「{ $text }」はディールではありません。172、pysol:32001、russian:172、daily、daily:2026-12-25 のように書いてください。
fault-not-a-range = 「{ $text }」は範囲ではありません。1..1000 や pysol:32000..41999 のように、小さい数を先に書いてください。
fault-no-such-deal = 「{ $text }」というディールはありません。番号は1から{ $last }までです。
fault-doubled = { $card }が2回出てきます。
fault-doubled-on-line = { $card }が{ $line }行目に2回出てきます。
fault-doubled-on-lines = { $card }が{ $first }行目と{ $second }行目で重複しています。
fault-missing = { $cards }が足りません。
fault-unknown-count = <??> は{ $unknown }枚ですが、書かれていないカードは{ $absent }枚です。同じ枚数にしてください。
fault-extra-column = これは8列目です。盤面は7列までです。
fault-few-columns = 盤面には7列必要ですが、{ $count }列しかありません。空いた列は - と書いてください。
fault-column-order = ここには{ $column }列目が来るはずです。
fault-face-down-on-top = 表向きのカードの上に裏向きのカードがあります。各列をいちばん奥のカードから書いてください。
fault-bracket = かっこが対になっていません。裏向きのカードは <8H> のように書きます。
fault-unclear-face-down = どのカードが裏向きなのかわかりません。
fault-unclear-order = 枚数がカードの後ろに書かれているため、この列のどちらの端が上なのかわかりません。
fault-unlike-a-deal = 合計が52枚になりません。{ $column }列目は裏向き{ $down }枚、表向き{ $up }枚ですが、配った直後なら{ $dealtdown }枚と{ $dealtup }枚です。
face-down-form = 裏向きなら、各列の先頭に1枚ずつ印を書くか、枚数を書いてください。例：<??> <??> KH JS または (2) KH JS
fault-unclear-row = 各行が列を横切る書き方のようですが、この行のカードがそれぞれどの列のものかわかりません。空いた所に - を入れるか、1列を1行ずつ書いてください。
fault-other-json = 別のプログラムのJSONのようです。列の向きや、どのカードが裏向きかをYukonでは判断できません。
board-form = 7列を1行ずつ、いちばん奥のカードから書いてください。裏向きのカードは <9H>、わからなければ <??> とします。例：<??> <??> KH JS TS 3S 2C
fault-unknown-on-top = この列の最後の <??> は上に何もないので、表向きです。どのカードか書いてください。
fault-second-foundation = { $card }のマークの組札はすでにあります。各マークのいちばん上のカードだけを書いてください。
fault-second-game = ここから2つ目のゲームが始まっています。1つのファイルに書けるゲームは1つだけです。
fault-unknown-format = このYukonは「{ $text }」という形式に対応していません。新しいバージョンなら読めるかもしれません。
fault-other-rules = これは「{ $text }」のゲームで、ユーコン、ロシアン、アラスカのどれでもありません。
fault-two-rules = ルールに{ $first }と{ $second }の両方が指定されています。
fault-illegal-move = { $number }手目の「{ $step }」はルール違反です。
fault-json = このYukonファイルは{ $line }行目で壊れているか途切れているため、何も読み込んでいません。
fault-not-ours = このJSONファイルにYukonのゲームは入っていません。別のプログラムの盤面だとしても、列の向きや、どのカードが裏向きかをYukonでは判断できません。
fault-history-too-large = 履歴が大きすぎます。上限は1 GB（約100万ゲーム）です。
fault-later-release = このファイルは新しいバージョンのYukonで保存されていて、このバージョンでは読めません。
no-move-recovered = ファイルが壊れていて1手も読み取れず、開けませんでした。
some-moves-recovered = 注意：ファイルが壊れています。ルールに合う手だけを読み込みました。

## Other programs' files

place-line = 問題があるのは{ $line }行目です。
place-byte = 問題があるのは{ $byte }バイト目です。
import-too-large = ファイルが大きすぎます。16 MBか10万手、または1ゲームに収まる量を超えています。
import-other-game = これは{ $name }の保存データで、ユーコン、ロシアン、アラスカのどれでもありません。
import-no-cards = 保存データにカードが入っていません。
import-cut-short = ファイルが途中で切れています。
import-damaged = ファイルが壊れています。あるはずのない「{ $text }」が入っています。
import-bad-deck = カードがちょうど1組になっていません。
import-impossible = どうプレイしても、この並びにはなりません。
import-partial = 注意：最初の{ $count }手しか読み込めませんでした。
import-position-only = 注意：盤面だけを開きました。そこまでの手は含まれません。
import-not-the-deal = 注意：ディール{ $deal }のカードとは違うため、このゲームに番号は付きません。
import-ace-sent-home = { $card }は組札へ移りました。ここでは、上が空いたエースは必ず組札へ移ります。
import-ace-moved = { $number }手目のあと、{ $card }が列に置かれています。ここではエースは組札から動かせないため、その手は省きました。
import-taken-back = { $number }手目で{ $card }を組札から戻しています。ここではできない手なので、その直後から始めます。
not-one-game = このファイルの中身は1つのゲームではなく、成績や複数のゲームです。開く代わりに取り込んでください。
imported-history = ファイル内の{ $total }ゲームのうち、{ $count }ゲームを追加しました。
imported-merged = { $count }ゲームを更新しました。
imported-known = ほかのゲームはすでに入っています。
imported-moved = 盤面は、もう一方のコピーの続きになりました。
imported-other-lines = こちらで進めていた手は「以前の手順」にあります。
imported-unsaved = { $count }ゲームは保存できませんでした。
import-cannot-save = 保存できません（{ $cause }）。解決してから、もう一度取り込んでください。保存先：{ $place }
imported-damaged =
    { $count ->
        [1] 注意：ファイル内のゲーム { $id } が壊れていたため、読めるところまで読み込みました。
       *[other] 注意：ファイル内の { $id } をはじめ{ $count }ゲームが壊れていたため、それぞれ読めるところまで読み込みました。
    }
imported-later = 注意：新しいバージョンのYukonで保存された{ $count }ゲームは除きました。
imported-totals = { $program }での{ $game }の成績を追加しました：{ $played }ゲーム中{ $won }勝。
imported-broken = 注意：ファイルが{ $line }行目で壊れているか途切れています。その前のゲームだけを読み込みました。
cannot-export = ゲームを読み込めないため、コピーは作れませんでした。
export-incomplete = 注意：読み込めなかった{ $count }ゲームは、このコピーに入っていません。
import-not-found = { $place } に{ $program }の成績は見つかりませんでした。ファイル { $name } があれば、yukon import に指定してください。
import-several-installs = { $program }が複数インストールされています。コピーの可能性があるため、ゲーム数がいちばん多いものだけを集計します。
import-several-players = ファイル内の{ $count }人全員のゲームをまとめて集計します。
imported-nothing = これらのゲームはすべて集計済みです。

## The solver

verdict-winnable = はい、まだ勝てます。
verdict-unwinnable = いいえ、このゲームはもう勝てません。
verdict-never = いいえ、このゲームは最初から、どうやっても勝てませんでした。
verdict-unknown = このゲームに勝てるかどうかは、わかりませんでした。
amended = 盤面を直しました。続きをどうぞ。
amended-from-here = 盤面を直しました。続けられますが、ここより前には戻せません。
not-a-real-table = 直せるのは、裏向きのカードを入力していない、実物のトランプの盤面だけです。
needs-every-card = 裏向きのカードがわからないと判断できません。ヒントなら出せます。
kpat-needs-every-card = KPatにはすべてのカードが必要ですが、裏向きのカードがわかっていません。
never-winnable = このゲームは最初から勝てないので、戻る先がありません。
rewind-not-needed = ここからでもまだ勝てるので、手は戻していません。
would-peek = 裏向きのカードをのぞくので、勝っても「アシストあり」になります。
would-peek-again = 続けるには、もう一度「振り返り」を選んでください。
peeked = 裏向きのカードをのぞいたので、勝っても「アシストあり」になります。
rewound =
    { $count ->
        [1] 敗因の「{ $step }」を戻しました。ここからなら勝てます。
       *[other] 敗因の「{ $step }」の前まで、{ $count }手戻しました。ここからなら勝てます。
    }
solution = { $count }手で勝つ方法です。
stopped = 止めました。続きをどうぞ。
not-counted = 過去のゲームの結果はそのままで、今回の手順は集計されません。
playing-on =
    { $number ->
        [0] 最初からプレイします。
       *[other] { $number }手目から続けます。
    }

## The coach

hint = ヒント：{ $step }。
hint-won = もう勝っています。
hint-look-home = 安全に組札へ送れるカードがあります。
hint-look = { $column }列目に注目。{ $count }手でカードがめくれます。
hint-step = ステップ{ $number }/{ $count }：{ $step }。
hint-chance = 予想勝率：{ $chance }。
hint-chance-winnable = 勝てるディールだとした場合の勝率：{ $chance }。
hint-avoids = 「{ $step }」は敗因だったので、このヒントでは避けています。
hint-beware = 注意：前は「{ $step }」が敗因になりました。
hint-safe-home = もう、ほかのカードの行き先として残す必要はありません。
hint-turns-up = これで{ $column }列目のカードがめくれます。
hint-prepares = { $count }手で{ $column }列目のカードがめくれます。
hint-wins =
    { $count ->
        [1] これで勝ちです。
       *[other] この手から{ $count }手で勝てます。
    }
hint-no-way-forward = 手詰まりです。もうカードはめくれず、勝つこともできません。これは残った手を進めるだけです。
hint-no-way-found = 先へ進む道は見つかりませんが、あるかもしれません。
effect-frees-host = これで{ $target }の上が空き、{ $card }を乗せられます。
effect-frees-for-home = これで{ $card }を組札へ送れるようになります。
effect-empties = これで{ $column }列目が空き、{ $card }を置けます。
effect-builds = これで{ $card }も続けて組札へ送れます。
effect-separates = これで、行き先の{ $target }を{ $card }の上からどかせます。
effect-rearranges = あとの手の準備になります。

## The daily and its calendar

daily-done = { $date }のデイリーを達成しました。
daily-won-before = このデイリーにはもう勝っています。
daily-won-late = あとから勝った日はカレンダーに残りますが、連続記録には入りません。
daily-streak = デイリー連続記録：{ $count }日。
daily-next = 次のデイリーは午前0時に届きます（あと{ $wait }）。
daily-next-utc = 次のデイリーはUTCの午前0時に届きます（あと{ $wait }）。
daily-is-ready = 今日のデイリーが遊べます。
daily-wait =
    { $hours ->
        [0] { $minutes }分
       *[other] { $hours }時間{ $minutes }分
    }
daily-play = プレイ
daily-see = ゲームを見る
daily-try = { $number }回目
daily-share-title = { $game }ソリティア デイリー { $date }
daily-share-streak = { $count }日連続
daily-share-command = 遊ぶには：yukon play { $deal }
daily-no-help = アシストなし
daily-no-help-or-undo = アシストなし、「戻す」なし
daily-help = アシストあり：{ $kinds }
daily-help-hint = ヒント
daily-help-verdict = 裏向きのカードをのぞいた
daily-help-solution = 勝ち方を見た
daily-help-file = ファイルの手を使った
daily-help-other = その他のアドバイス
daily-other-deal = { $date }のデイリーとはカードが違うため、通常のゲームになります。
fault-not-a-day = 「{ $text }」は月や日付として読めません。2026-12、2026-12-25、russian:2026-12 のように書いてください。
badge-past-day = 過去の日付
badge-future-day = 未来の日付
daily-to-come = { $date }のデイリーはまだ先です。勝ちはその日になってから記録に入ります。
calendar-title = { $game }のデイリー
calendar-streak = 連続記録
calendar-best-streak = 最長連続記録
calendar-all-won = デイリー勝利数
calendar-trophies = トロフィー
calendar-trophy = トロフィー獲得：この月のデイリーに全勝しました。
calendar-won = 勝ち
calendar-won-late = 後日達成
calendar-unfinished = 途中
calendar-missed = 逃した日
calendar-open = 未プレイ
calendar-earlier = 前の月
calendar-later = 次の月
key-calendar = デイリーのカレンダー
key-copy-result = 結果をコピー
key-copied = コピー済み
screen-calendar-key = # を押すと、カレンダーと共有用の結果が見られます。
screen-result-copied = コピーしました（ターミナルが対応している場合）。
screen-result-prints = 「yukon calendar 日付」でも表示できます。
plain-calendar-missed = 逃した日：{ $days }。
plain-calendar-run = { $first }から{ $last }
plain-calendar-commands = 遊ぶには、daily { $date } のように daily と日付を入力します。share と日付でその日の結果、calendar と月でその月を表示します。
plain-daily-won = share で共有用の結果、calendar でカレンダーを表示します。
plain-nothing-to-share = { $date }のデイリーにはまだ勝っていないので、共有できる結果がありません。
page-calendar = デイリー
page-share-result = 結果を共有
page-result = あなたの結果

## The review

review-title = 振り返り
review-won = { $count }手で勝ちました。
review-winnable = まだ勝てます。
review-undecided = このゲームに勝てるかどうかはわかりません。
review-unknown-cards = 表向きのカードからしか判断できません。
review-no-risk = 危ない手はありませんでした。
review-best-card = いちばんの幸運は、{ $number }手目でめくれた{ $card }です。
review-lost-try = 以前の手順では、{ $number }手目の「{ $step }」が敗因でした。
review-risky = { $number }手目の「{ $step }」は危ない手でした。
review-very-risky = { $number }手目の「{ $step }」はかなり危ない手でした。
review-took-place = { $card }に必要かもしれない場所をふさぎました。
review-better = 「{ $step }」のほうが安全でした。
review-better-digs =
    { $count ->
        [1] 「{ $step }」のほうがよい手でした。{ $column }列目のカードがめくれます。
       *[other] 「{ $step }」のほうがよい手でした。そこから{ $count }手で{ $column }列目のカードがめくれます。
    }
review-better-loses = 「{ $step }」のほうが安全に見えますが、実際のカードの並びでは負けていました。幸運でしたね。
review-plan = これなら勝ちが残ります：{ $steps }。
review-slip = { $number }手目の「{ $step }」は最善に近い手でした。
review-next = { $number }手目：{ $step }。
review-end = これが最後の盤面です。
review-lost-already = この時点で、もう負けが決まっていました。
review-cost = { $count }点の減点です。
review-points = { $count }点
review-accuracy = 正確度は100点から始まります。自分で最初に選んだ手ごとに、表向きのカードから見た危なさの分だけ減点されます。ヒント、やり直した手、運は含みません。
review-moments = 勝負どころ
review-no-moments = 流れを大きく変えた手はありませんでした。
review-undone = 以前の手順
review-is-try = 以前の手順
review-standing = 今のゲームに戻る
review-moves = このゲームの手
undone-lost = 以前の手順では、{ $number }手目の「{ $step }」が敗因でした。
undone-too-late = { $number }手目で「{ $step }」を試しましたが、もう負けが決まっていました。
undone-winnable = { $number }手目で「{ $step }」を試しました。その手でも勝てました。
undone-unknown = { $number }手目で「{ $step }」を試しました。
offer-try-better = もう一度
offer-watch = お手本
offer-next-moment = 次の場面
offer-back-to-moment = 完了
offer-turn-over = 表向きにする
offer-turn-back = 裏向きにする
offer-play-on = 続ける
offer-play-myself = 自分でやる
offer-review-last = 振り返る
offer-see-try = その手順を見る

## The lesson of a lost game

lesson-lost-by = { $number }手目の「{ $step }」が敗因でした。
lesson-needed = その{ $target }は、{ $card }に必要でした。
lesson-needed-hidden = その{ $target }は、裏向きの{ $card }に必要でした。
lesson-needed-better = その{ $target }は、{ $card }のために取っておきたいところでした。
lesson-in-play = その{ $target }には、まだ{ $card }を乗せる必要がありました。
lesson-in-play-hidden = その{ $target }には、まだ裏向きの{ $card }を乗せる必要がありました。
lesson-in-play-better = その{ $target }は、{ $card }を乗せるために残したいところでした。
lesson-column = その空いた列は、{ $card }に必要でした。
lesson-column-hidden = その空いた列は、裏向きの{ $card }に必要でした。
lesson-column-better = その空いた列は、{ $card }のために取っておきたいところでした。
lesson-elsewhere = { $card }は{ $target }に乗せるのが正解でした。
lesson-foundation = { $card }は組札へ送るのが正解でした。
lesson-own-column = { $card }は空いた列に置くのが正解でした。
lesson-covered = 組札へ送りたい{ $card }をふさいでしまいました。
lesson-free = { $card }をふさぐのが早すぎました。「{ $step }」が先でした。
lesson-too-soon = 早すぎました。「{ $step }」が先でした。
lesson-plan-first = 先にほかの手を進め、「{ $step }」まで済ませる必要がありました。
lesson-was-hidden = { $card }はまだ裏向きでした。
lesson-never = このディールは、最初から勝てないものでした。
lesson-never-one = どう進めても、{ $card }は抜け出せません。
lesson-never-some = いずれ、次のどれかが動けなくなります：{ $cards }。

## What the face-up cards showed

seen-it = これは気づけたはずです。
seen-all = カードはすべてわかっていました。
seen-only-place = { $card }を乗せられるカードは、ほかにありませんでした。
seen-other-gone = { $card }のほかの行き先は{ $other }だけで、すでに組札にありました。
seen-other-hidden = { $card }のほかの行き先は{ $other }だけで、まだ裏向きでした。
seen-other-buried = { $card }のほかの行き先は{ $other }だけで、埋もれていました。
seen-deeper =
    { $count ->
        [1] { $card }の下には裏向きのカードが1枚あり、{ $other }の下にはありませんでした。
       *[other] { $card }の下には裏向きのカードが{ $count }枚あり、{ $other }の下より多く残っていました。
    }
seen-planned = 代わりに{ $card }を動かせば、{ $column }列目の裏向きのカードをねらえました。
seen-hidden-king = { $card }がまだ出ておらず、列が必要になるかもしれませんでした。
seen-other-king = { $card }が見えていて、まだ自分の列がありませんでした。
seen-ready = { $card }は組札へ送れる状態でした。
seen-same-column = { $card }が、行き先の{ $target }と同じ列になってしまいました。
seen-aimless = カードをめくることにつながらない手なので、後回しにできました。
seen-dig = { $count }手で{ $column }列目のカードをめくれたはずです。
luck-deal = 運が悪かっただけで、あなたのせいではありません。
luck-hint = 不運でした。ヒントどおりの手ですが、ヒントにも裏向きのカードは見えません。
luck-same = 不運でした。表向きのカードで判断するかぎり、最善の手でした。
luck-best-loses = 不運でした。表向きのカードで判断すれば、コーチもここで負けていました。
luck-no-warning = 不運でした。表向きのカードに、はっきりした危険の兆しはありませんでした。

## A better plan, a better move

plan-step = ステップ{ $number }/{ $count }：{ $step }。
plan-keeps-win = これで危険は去り、まだ勝てます。
plan-safer = こちらのほうが安全な進め方でした。
plan-loses = 安全に見えましたが、ここからは勝てません。
try-begin = 「{ $step }」よりよい手を探しましょう。
try-as-played = 「{ $step }」は実際に選んだ手です。別の手を試しましょう。
try-loses = 「{ $step }」でも負けます。別の手を試しましょう。
try-unlucky = 「{ $step }」はよさそうですが、実際のカードの並びでは負けます。別の手を試しましょう。
try-risky = 「{ $step }」も危ない手です。別の手を試しましょう。
try-undecided = 「{ $step }」で勝ちが残るかはわかりません。別の手を試しましょう。
try-go-on = 「{ $step }」、ここまでは大丈夫です。次はどうしますか？
try-go-on-danger = いいですね。「{ $step }」なら勝ちが残りますが、まだ油断できません。次はどうしますか？
try-keeps-win = 正解！「{ $step }」なら、まだ勝てます。
try-safer = 正解！「{ $step }」のほうが安全です。

## The proof that a game is lost

why-winnable = 負けてはいません。まだ勝てます。
why-won = 負けてはいません。もう勝っています。
why-stuck = { $card }はもう動けません。
why-stuck-too = { $card }も動けません。
why-needs-one = 勝つには、いずれ「{ $step }」が必要です。
why-needs-any = 勝つには、いずれ次のどれかの手が必要です：{ $steps }。
why-after = 「{ $step }」のあとは、{ $card }がもう動けません。
why-after-two = 「{ $step }」のあと「{ $then }」と進めると、{ $card }がもう動けません。
why-place-gone = 行き先の{ $target }は、組札にあります。
why-place-on-top = 行き先の{ $target }は、このカードの上に乗ったまま動けません。
why-place-under-it = 行き先の{ $target }は、このカードの下にあります。
why-place-under = 行き先の{ $target }は、{ $under }の下に閉じ込められています。
why-no-column = このカードのために空けられる列はありません。
why-covered = 上の{ $under }が動けないので、組札へ送れません。
why-follows-under-it = 組札には先に{ $card }が必要ですが、このカードの下にあります。
why-follows = 組札には先に{ $card }が必要ですが、{ $under }の下に閉じ込められています。
why-all-wait = つまり互いに待ち合っていて、どれも先に動けません。
why-more-stuck = ほかにも同じように動けないカードがあり、どれも先に動けません。
why-hidden-card = { $card }（{ $column }列目で裏向き）
no-such-part = そのステップはありません。

## The review in the terminal and the page

plain-review-commands = at { $number } でその手のあとの盤面を読み、from { $number } でそこから続けます。moments で勝負どころ、accuracy で減点の内訳を表示します。
plain-trying = 手を入力してください。board でこの盤面を読み、done で試すのを終えます。
plain-has-undone = undone と入力すると、以前の手順を一覧できます。
key-other-move = 別の手
key-try = 「{ $step }」を試す
page-moments = 勝負どころ

## Puzzles

title-puzzle = パズル{ $number }
title-own-puzzle = 自分のゲームから
puzzle-goal = { $count }手でカードを1枚めくりましょう。
puzzle-right = 正解です。あと{ $count }手。
puzzle-wrong =
    { $count ->
        [1] 「{ $step }」もできますが、カードはめくれません。
       *[other] 「{ $step }」では、{ $count }手でめくれません。
    }
puzzle-no-verdict = パズルでは、最後まで勝つ必要はありません。
puzzle-taken-back = ここからもう一度どうぞ。
puzzle-nudge-column = { $column }列目に注目。あと{ $count }手です。
puzzle-nudge-card = { $card }を動かしましょう。
puzzle-nudge-move = { $step }動かしましょう。
puzzle-solution = 答え：{ $steps }。
puzzle-solved = 解けました！
puzzle-solved-helped = 手がかりを使って解けました。
puzzle-solved-second = 2回目で解けました。
puzzle-solved-late = ついに解けました。
puzzle-shown = これが答えです。
puzzle-earned = レートが{ $count }上がりました。
puzzle-cost = レートが{ $count }下がりました。
puzzle-miss-cost = ミスでレートが{ $count }下がりました。
puzzle-own = ここでミスがありました。もっとよい手を探しましょう。
puzzle-own-again = 実際のゲームでも「{ $step }」を選びました。もっとよい手があります。
puzzle-costs = 「{ $step }」では、100ゲームあたり約{ $count }勝減ります。
puzzle-idle = 悪くはありませんが、本当の分かれ道はこの先です。
puzzle-own-then = 実際のゲームでは「{ $played }」でした。コーチなら「{ $better }」です。
puzzle-own-returns = このパズルは、また出題されます。
offer-try-again = もう一度
offer-nudge = 手がかり
offer-solution = 答え
offer-next-puzzle = 次のパズル
offer-own-mistake = 自分のミス
offer-puzzle-progress = 進み具合
offer-leave-puzzle = ゲームに戻る
puzzle-has-no-number = 自分のゲームから作ったパズルには番号がないため、プレイすることしかできません。
no-puzzle = 今はパズルを開いていません。
no-such-puzzle = 「{ $text }」というパズルはありません。番号は1からで、puzzle:17 のように指定します。
no-mistake-due = 今は練習するミスがありません。ゲームを振り返って探してみましょう。
imported-puzzles = レッスン、パズルの結果、ミスを計{ $count }件追加しました。
imported-no-puzzles = 注意：一部のパズルの結果は、壊れているか新しいバージョンのYukonのものなので、除きました。
puzzles-title = パズル
puzzles-intro = できるだけ少ない手数でカードを1枚めくりましょう。自分のゲームでのミスも、ここで練習できます。プレイ中のゲームはそのまま残ります。
puzzles-lately =
    { $count ->
        [1] 最初のパズルでのレートの変化は{ $change }です。
       *[other] 直近{ $count }問でのレートの変化は{ $change }です。
    }今は{ $length }手のパズルに挑戦中です。
puzzles-rating = レート
puzzles-best-rating = 最高レート
puzzles-solved = アシストなしで正解
puzzles-solved-lately = 直近10問中
puzzles-mistakes-due = 要練習
puzzles-mistakes-mended = 克服済み

## Pause

paused = 一時停止中です。
key-pause = 一時停止
page-pause = 一時停止

## Someone to beat

par-pending = コーチが同じディールを、裏をのぞかずにプレイしています…
par-only-you-won = コーチを超えました。裏をのぞかないコーチは、このディールに勝てませんでした。
par-beaten = コーチを超えました。実質手数は、あなたが{ $count }手、コーチが{ $par }手です。
par-matched = コーチと並びました。実質手数は、どちらも{ $par }手です。
par-both-won = 自動の手を除くと、あなたは{ $count }手、裏をのぞかないコーチは{ $par }手でした。
par-coach-won = コーチは裏をのぞかずに、このディールに勝ちました。実質手数は{ $par }手です。
par-coach-lost = 裏をのぞかないコーチは、このディールに勝てませんでした。
par-both-lost = コーチもこのディールには勝てませんでした。
offer-challenge = 友だちと勝負
offer-compare = 比べる
challenge-heading = ユーコンソリティア、{ $title }。
challenge-friend = 友だち
challenge-you = あなた
challenge-won = { $name }はこのディールに勝ちました。実質手数は{ $count }手、タイムは{ $time }です。
challenge-lost =
    { $count ->
        [0] { $name }はカードをすべてめくりましたが、勝てませんでした。
       *[other] { $name }は裏向きを{ $count }枚残して、このディールに負けました。
    }
challenge-helped = アシストありの結果です。
challenge-replay = 初回のプレイではありません。
challenge-dare = この結果を超えられますか？
challenge-badge = 相手の実質手数：{ $count }
challenge-badge-lost = 相手の記録：裏向き残り{ $count }枚
challenge-waits = あなたのゲームが終わると、2人のゲームを並べて見られます。
challenge-you-win = チャレンジはあなたの勝ちです。
challenge-friend-wins = { $name }がチャレンジに勝ちました。
challenge-draw = チャレンジは引き分けです。
challenge-you-chose = あなたのほうが、よい手を選びました。
challenge-friend-chose = { $name }のほうが、よい手を選びました。
challenge-chose-alike = 手の選び方はほぼ互角でした。
challenge-you-luckier = あなたのほうが幸運でした。
challenge-friend-luckier = { $name }のほうが幸運でした。
challenge-luck-alike = 運は同じくらいでした。
challenge-parted = { $number }手目で分かれました。あなたは「{ $ours }」でした。{ $name }は「{ $theirs }」でした。
challenge-same-moves = 2人とも同じ手でした。
challenge-one-stopped = どちらかがやめるまで、同じ手でした。
challenge-row-result = 結果
challenge-row-moves = 実質手数
challenge-row-time = タイム
challenge-row-accuracy = 正確度
challenge-row-help = アシスト
challenge-result-won = 勝ち
# Checked.
challenge-result-lost = 負け：裏向き{ $count }枚、組札{ $home }枚
challenge-aid-help = あり
challenge-aid-replay = プレイ経験あり
challenge-aid-undo = 「戻す」のみ
challenge-aid-none = なし
challenge-name = 名前（任意）
challenge-note = 友だちには同じカードとあなたの結果が届きますが、手の内容は届きません。実質手数には、自動で組札へ移るカードと自動完了の分は含みません。
challenge-title = チャレンジ
challenge-send-back = 結果を送り返す
not-finished = このゲームはまだ終わっていません。先に勝つか、ギブアップしてください。
cannot-challenge = レッスン、パズル、不明なカードがある盤面は、チャレンジとして送れません。
not-challenged = このゲームへのチャレンジは届いていません。
own-challenge = これは自分のチャレンジです。リンクを友だちに送りましょう。
cannot-hand-over = レッスンやパズルは、別の端末で続けられません。
too-long-for-a-link = このゲームは長すぎて、リンクにできません。ファイルに保存してください。
bad-link = リンクが途切れているか壊れているため、開けませんでした。もう一度送ってもらい、全体をコピーしてください。
later-link = 新しいバージョンのYukonのリンクです。更新してから開き直してください。
key-copy-challenge = チャレンジをコピー
screen-challenge-prints = 友だちのチャレンジは、盤面に貼り付けると遊べます。自分のものは「yukon challenge」で表示できます。
page-challenge = 友だちと勝負
page-challenge-link = 送るリンク
page-challenge-chart = 1手ごとの裏向きの枚数
page-newcomer = ユーコンは初めて？このゲームはあとで遊べます。
page-hand-over = 別の端末で続ける
page-hand-over-note = 別の端末のカメラで読み取るか、その端末でリンクを開いてください。どちらも同じゲームで、集計は1回だけです。戻すときも同じ方法です。
page-hand-over-link = 自分の端末用のリンク
page-hand-over-code = リンクのQRコード

## The rules

rules-title = ルール
rules-goal = 52枚すべてを組札へ送ります。マークごとに、エースからキングまで順に重ねます。送れるのは上が空いているカードだけで、送ったカードは列に戻せません。
rules-building = カードは、数字が1つ大きい色違いのカードに乗せられます。たとえば黒の9に赤の8です。乗せる先は、上が空いているカードに限ります。
rules-building-russian = カードは、同じマークで1つ大きいカードにだけ乗せられます。たとえば9♥に8♥です。乗せる先は、上が空いているカードに限ります。
rules-building-alaska = カードは、同じマークで数字が1つ違うカードに乗せられます。たとえば9♥か7♥に8♥です。乗せる先は、上が空いているカードに限ります。クイーンにキング、エースに2も乗せられますが、エースにキング、キングにエースは乗せられません。
rules-any-card = 表向きのカードは、どんなに奥にあっても動かせます。上のカードは、順番に関係なく一緒に動きます。
rules-turning = 裏向きのカードは、上が空くとめくれます。上が空いたエースは、すぐに組札へ移ります。
rules-turning-alaska = 裏向きのカードは、上が空くとめくれます。エースには先に2を乗せたいこともあるので、自分で送るまで組札へ移りません。
rules-kings = 空いた列に置けるのはキングだけで、上のカードも一緒に動きます。山札はありません。
in-short-yukon = 赤黒交互に、大きい順に重ねます。
in-short-russian = 同じマークで、大きい順に重ねます。
in-short-alaska = 同じマークで1つ違いを重ねます。エースは自分で組札へ。

## The course

course-title = レッスン
course-intro = カードを動かして学ぶ短いレッスンです。プレイ中のゲームはそのまま残り、成績にも影響しません。
course-complete = すべてのレッスンを終えました。どれでも、もう一度遊べます。
course-done = 完了
# Checked.
title-lesson = { $title }（{ $number }/{ $count }）
no-such-lesson = 「{ $text }」というレッスンはありません。番号か、次のどれかを指定してください：{ $names }。
learn-title-building = カードの動かし方
learn-title-kings = キングと組札
learn-title-backwards = 逆算する
learn-title-purpose = 目的を持って動かす
learn-title-plan = 先を読む
learn-title-deepest = 深い列から掘る
learn-title-rival = 必要なカードにゆずる
learn-title-home = 組札へ急がない
learn-title-column = 空いた列は取っておく
learn-building = カードは1つ大きい色違いのカードに乗せます。上のカードも一緒に動きます。
learn-building-russian = カードは同じマークで1つ大きいカードにだけ乗せられます。上のカードも一緒に動きます。
learn-building-alaska = カードは同じマークで1つ大きいか小さいカードに乗せます。上のカードも一緒に動きます。
learn-building-1 = カードは1つ大きい色違いのカードに乗せます。{ $card }を{ $target }に乗せましょう。
learn-building-1-russian = ロシアンでは、同じマークで1つ大きいカードにだけ乗せられます。{ $card }を{ $target }に乗せましょう。
learn-building-1-alaska = アラスカでは、同じマークで1つ大きいか小さいカードに乗せます。{ $card }を{ $target }に乗せましょう。
learn-building-2 = ねらいは、裏向きのカードをめくることです。1つ大きい色違いに乗せる手を探しましょう。
learn-building-2-russian = ねらいは、裏向きのカードをめくることです。同じマークの1つ大きいカードに乗せる手を探しましょう。
learn-building-2-alaska = ねらいは、裏向きのカードをめくることです。今度は小さいカードに乗せる手を探しましょう。
learn-building-3 = 表向きなら、埋もれたカードも動かせます。上のカードも一緒です。{ $card }を動かしましょう。
learn-kings = 空いた列に置けるのはキングだけです。各マークをエースからキングまで組札へ送れば勝ちです。
learn-kings-1 = 空いた列に置けるのはキングだけです。{ $card }をそこへ動かしましょう。
learn-kings-2 = 各マークをエースからキングまで組札へ送れば勝ちです。次は{ $card }です。組札へ送りましょう。
learn-kings-2-alaska = 各マークをエースからキングまで組札へ送れば勝ちです。ここではエースも自分で送ります。{ $card }を組札へ送りましょう。
learn-kings-3 = ここでは2手でカードがめくれます。わからないときは、いつでもヒントをどうぞ。
learn-backwards = 裏向きのカードに乗っているカードを1枚選びます。行き先はどこでしょう？その前に何を動かせばよいでしょう？
learn-purpose = カードをめくることにつながらない手は、後回しに。その場所をもっと必要とするカードがあるかもしれません。
learn-plan = すぐめくれるカードが最善とは限りません。遠回りでも、あとに手が多く残る道を探しましょう。
learn-plan-russian = 一緒に動くカードに注意。行き先のカードと同じ列に入ると、二度とそこへ行けないこともあります。
learn-plan-alaska = 近道は、よく裏目に出ます。行き先は同じマークに2つありますが、両方失うこともあります。
learn-deepest = 選べるときは、裏向きのカードが多い列をねらいましょう。
learn-rival = 同じ数字で同じ色のカードは、たとえ裏向きでも、同じ場所をねらっています。乗せる前に、どちらを優先するか考えましょう。
learn-home = 組札へ送ったカードは、ほかのカードの行き先になれません。小さいカードに必要かもしれないうちは、列に残しましょう。
learn-home-alaska = 組札へ送ったカードは、ほかのカードの行き先になれません。同じマークの次のカードに必要かもしれないうちは、列に残しましょう。
learn-column = キングを空いた列へ動かすのは、プランがあるときだけに。別のキングにもっと必要かもしれません。
learn-choose = 最善の手を探しましょう。
learn-turned = 正解！カードがめくれました。
learn-right = 正解！
learn-whole-plan = プラン全体：{ $steps }。
learn-avoided = もし「{ $step }」を選んでいたら、100ゲームあたり約{ $count }勝減るところでした。
learn-ready = これでもう遊べます。ほかのレッスンでは、もっと勝つためのコツを紹介します。
learn-guard = レッスンはこれで最後です。これからは、悪手の前に確認しましょうか？
learn-guard-on = レッスンはこれで最後です。悪手の前には確認しますね。
offer-next = 次へ
offer-next-lesson = 次のレッスン
offer-skip-lesson = スキップ
offer-play-a-game = ゲームで遊ぶ
offer-course = レッスン
offer-second-thought = 確認する

## A second thought

# Checked.
second-thought-means = 見るのは表向きのカードだけです。実際に確認が出た場合だけ、勝ちが「アシストあり」になります。
second-thought = 本当に「{ $step }」でいいですか？
ahead-loses = その手では負けてしまいます。
ahead-last-place = { $card }の最後の行き先をふさいでしまいます。
ahead-other-king = その列は、{ $card }に必要かもしれません。
ahead-same-column = { $card }が、行き先の{ $target }と同じ列になってしまいます。
ahead-dig = まず{ $column }列目を見てみましょう。
ahead-aimless = カードをめくることにつながりません。
offer-play-anyway = このまま動かす

## Skill

skill = あなたの実力なら、ランダムなディール100回中、約{ $count }勝できます。コーチは{ $coach }勝です。
skill-margin = 直近{ $count }ゲームであなたが選んだ手から見ると、おそらく{ $low }勝から{ $high }勝の間です。
skill-rising = 上達しています。直近{ $count }ゲームで、実力が{ $before }勝から{ $now }勝に上がりました。
skill-falling = 直近{ $count }ゲームで、実力が{ $before }勝から{ $now }勝に下がりました。
skill-steady = 直近{ $count }ゲームでは、はっきりした変化はありません。
skill-to-come = あと{ $count }ゲーム遊ぶと、運を除いた実力がここに表示されます。
focus-purpose = 後回しにできる手を選びがちです。
focus-plan = すぐにめくれるカードがないとき、プランなしで動かしがちです。
focus-deepest = 裏向きの多い列を掘れるのに、少ない列を掘りがちです。
focus-rival = 最後の黒の9のような行き先を、もっと必要なカードがあるのにふさぎがちです。
focus-home = ほかのカードにまだ必要なカードを、組札へ送りがちです。
focus-column = 空いた列を早く埋めすぎる傾向があります。
focus-cost =
    { $count ->
        [0] 直近{ $games }ゲームでは、その損はまだ1勝分もありません。
       *[other] そのせいで、直近{ $games }ゲームで約{ $count }勝を逃しています。
    }
focus-luck =
    { $count ->
        [0] 不運で逃した勝ちはありません。
       *[other] 不運で逃した勝ちは{ $count }回です。
    }
focus-better = 「{ $title }」の練習の効果が出ています。10ゲームあたりのミスは、練習前が{ $before }回、練習後が{ $now }回です。
focus-no-better = 「{ $title }」の練習の効果はまだ出ていません。10ゲームあたりのミスは、練習前が{ $before }回、練習後が{ $now }回です。
offer-drill = 練習する
stats-drill = 練習するには：yukon play drill:{ $name }
plain-drill = 練習するには、drill { $name } と入力します。
plain-course = learn で続きへ、learn と番号でそのレッスンへ進みます。

## Settings

settings-title = 設定
setting-auto_home = 安全なカードを自動で組札へ送る
setting-winnable_only = 勝てるディールだけ配る
setting-fair = フェアなディールだけ配る
# Checked.
fair-means = フェアなディールは、表向きのカードを見てうまく進めれば勝てます。ヒントどおりなら必ず勝てますが、ほかのよい手ではたまに負けることもあります。
setting-difficulty = 難易度
setting-rules = 種類
setting-live_verdict = まだ勝てるかを表示（アシスト扱い）
setting-second_thought = 悪手の前に確認する
setting-language = 言語
setting-english_letters = カードに A, J, Q, K を使う
setting-theme = テーマ
setting-four_colour = 4色のカード
setting-animations = アニメーション
setting-ascii = 基本の文字だけを使う（ASCII）
setting-large_marks = 文字とカードを大きくする
setting-left_handed = 左利き用の配置
setting-mark_movable = 動かせるカードに印を付ける
setting-sounds = 効果音
setting-haptics = 振動
setting-hide_clock = タイムを隠す
setting-back = カードの裏面
setting-felt = マット
value-on = オン
value-off = オフ
value-any = 指定なし
value-yukon = ユーコン
value-russian = ロシアン
value-alaska = アラスカ
value-easy = かんたん
value-medium = ふつう
value-hard = むずかしい
value-auto = 自動
value-dark = ダーク
value-light = ライト
value-mountains = 山並み
value-aurora = オーロラ
value-lattice = 格子
value-plain = 無地
value-green = グリーン
value-blue = ブルー
value-wine = ワイン
value-slate = グレー

## Statistics

stats-title = 成績
stats-played = プレイ数
stats-won = 勝ち
stats-won-without-help = アシストなしの勝ち
stats-won-with-help = アシストありの勝ち
stats-lost = 負け
stats-streak = 現在の連勝
stats-best-streak = 最多連勝
stats-best-time = ベストタイム
stats-fewest-moves = 最少手数
stats-win-rate = 勝率
stats-unfinished = 途中
stats-best-time-without-help = アシストなしのベストタイム
stats-fewest-moves-without-help = アシストなしの最少手数
stats-played-elsewhere = ほかのプログラムでのプレイ
stats-won-without-undo = 「戻す」なしの勝ち
stats-accuracy = 正確度
stats-won-easy = 「かんたん」での勝ち
stats-won-medium = 「ふつう」での勝ち
stats-won-hard = 「むずかしい」での勝ち
won-of-played = { $played }回中{ $won }回
accuracy = 正確度 { $accuracy }
stats-tally = { $played }ゲーム中{ $won }勝（連勝数{ $streak }）。
stats-new-best-time = ベストタイムです。
percent = { $share }%
stats-played-in-kpat = KPatでのプレイ
stats-headline = これまで{ $played }ゲーム中{ $won }勝です。
stats-trend = 直近の{ $games }ゲームでは{ $won }勝、その前の{ $games }ゲームでは{ $before }勝でした。
stats-empty = 終わったゲームはまだありません。
stats-other-games = ほかに遊んだゲーム：{ $games }。見るには：yukon stats --rules { $example }
stats-period =
    { $count ->
        [1] 日ごとのゲーム数
       *[other] { $count }日ごとのゲーム数
    }
history-title = 過去のゲーム
result-won = 勝ち
result-lost = 負け
result-unfinished = 途中
stats-in-period = { $date }から：{ $played }ゲーム中{ $won }勝、うちアシストあり{ $helped }勝。

## The command line

cannot-open = { $place } を読み込めません：{ $cause }。
change-not-saved = 変更を保存できませんでした。
give-up-which = ギブアップできるのは自分のゲームだけです。今のゲームか、「yukon history」にある past:N を指定してください。
unfinished-none = 途中のゲームはありません。
needs-terminal = 全画面で遊ぶにはターミナルが必要です。パイプやスクリーンリーダーでは、次を使ってください：yukon play --plain
survey-counts = ディール：{ $deals }。勝ち：{ $won }。負け：{ $lost }。不明：{ $unknown }。
survey-share = 勝ちの割合：{ $share }%（95%区間：{ $low }%から{ $high }%）。
survey-proofs = 証明を検証できた判定：{ $certified }。却下された証明：{ $uncertified }。
survey-uncertified = ディール{ $deal }の証明は却下されたため、判定は不明として扱います。
proof-holds = { $name } { $verdict }：証明は成り立ちます。
proof-none = 判定が不明のため、証明は書き出していません。--nodes か --memory を増やしてみてください。
proof-cannot-write = { $place } に書き込めません：{ $cause }。
proof-would-replace-game = { $place } はゲーム自体のファイルです。証明には別のファイルを指定してください。
proof-too-large = 証明の上限の{ $megabytes } MBを超えています。
proof-not-a-proof = これは証明ではありません。証明を作るには：yukon solve GAME --proof FILE
proof-unsupported = この証明は、新しい形式か、別のルール用のものです。
proof-other-game = この証明は{ $theirs }用ですが、ゲームは{ $ours }です。
proof-cut = 証明が途中で切れています。最後の行が「End」ではありません。
proof-other-position = この証明は別の盤面のものです。
proof-unreadable = 証明の{ $line }行目を読み取れません。
proof-illegal-move = 証明の{ $line }行目の手はルール違反です。
proof-does-not-follow = 証明の{ $line }行目の主張は導けません。
proof-no-conclusion = 証明が結論に至る前に終わっています。
typed-no-lines = まだ1手も動かしていません。

## The plain dialogue

plain-welcome = 8h 9s のような手か、help を入力してください。各列は、いちばん奥のカードから読みます。
plain-help =
    動かす：8h 9s でハートの8をスペードの9に乗せます。kd e でキングを空いた列へ、2c f でカードを組札へ送ります。行き先が1つなら 8h だけで動きます。2 4 で2列目から4列目へ動かします。入力には半角英字を使い、j、q、k、a はジャック、クイーン、キング、エース、c、d、h、s はクラブ、ダイヤ、ハート、スペードです。
    見る：board で盤面、1から7の数字でその列、home で組札を読みます。moves で動かせる手、where 8h でそのカードの行き先、status で状況、rules でルールがわかります。
    遊ぶ：undo（戻す）、redo（進める）、restart（最初から）、finish（自動完了）、pause（一時停止）、quit（終了）。1手ごとに保存されます。以前の手順は lines で見られます。
    友だちと：challenge と自分の名前で、終わったゲームを送れるテキストにします。届いたチャレンジは貼り付けて遊び、終わったら compare と入力します。
    このゲームをギブアップする：new、deal 172、yukon、russian、alaska、または単に give up。あとに残しておく：daily か paste。back で前のゲームに戻り、unfinished でほかの途中のゲームを一覧します。
    表向きのカードからのアドバイス：nudge で注目する場所、hint で次の手、plan でその全ステップがわかります。play でそのとおりに動かします。
    学ぶ：learn でレッスンの続きへ進み、lessons で一覧します。
    次のコマンドは裏向きのカードをのぞくので、勝っても「アシストあり」になります：verdict でまだ勝てるか、why で勝てない理由がわかります。rewind で勝てる所まで戻ります。solution で勝ち方を見ます。review で敗因の手を探します。
    振り返りのあと：try（試す）、watch（お手本）、moments（勝負どころ）、accuracy（正確度）、undone（戻した手順）、reason（理由）、at 5（5手目の盤面）、from 5（5手目から続ける）、face up（表向きにする）。
    パズル（このゲームはそのまま残ります）：puzzle、puzzle 17、puzzle mine。puzzles で進み具合を読みます。
    実物のトランプで：paste でカードを読み込むと、めくるたびにどのカードか尋ねます。間違えたカードは correct か correct 7h で直せます。coach と入力すると、coach off まで1手ごとにヒントを出します。
    その他：stats（成績）、calendar（カレンダー）、share（共有）、history（過去のゲーム）、record（ゲームの記録）、settings（設定）。設定を変えるには、set difficulty easy のように入力します。
plain-puzzles = puzzle で次のパズル、puzzle 17 でその番号のパズル、puzzle mine で自分のミスを出題します。
plain-unknown = 「{ $text }」は手でもコマンドでもありません。help で一覧を表示します。
plain-home = 組札：{ $cards }。
plain-not-offered = 今はその操作はできません。help で一覧を表示します。
plain-nothing-home = 組札にカードはありません。
plain-column =
    { $count ->
        [0] { $column }列目：{ $cards }。
       *[other] { $column }列目：裏向き{ $count }枚、続いて{ $cards }。
    }
plain-empty-column = { $column }列目：空いています。
plain-move-count =
    { $count ->
        [0] 動かせる手はありません。
       *[other] 動かせる手は{ $count }通りです。
    }
plain-status = { $title }。手数：{ $count }。タイム：{ $time }。
plain-mark = このゲームには「{ $mark }」の印が付いています。
plain-offers =
    { $count ->
        [0] { $last } と入力してください。
       *[other] { $others } または { $last } と入力してください。
    }
plain-no-hint = 実行できるヒントがありません。hint でヒントを出してください。
plain-confirm = このゲームをギブアップしますか？あとで戻って勝たないかぎり、負けになります。yes か no を入力してください。
plain-kept = ゲームを続けます。
plain-name-the-card = 7h のようにカードを入力してください。which で候補を表示し、cancel でキャンセルします。
plain-not-listed = そのカードが盤面の別の場所に表示されている場合は、correct と入力してください。
plain-may-be = 候補：{ $cards }。
plain-cancelled = 何も変更していません。
plain-pasting = ゲームを貼り付けて、最後に空行を入力してください。
plain-showing = Enterを押すか next と入力すると、1手ずつ進みます。自分で続けるには stop と入力します。
plain-moments-commands = moment と番号を入力すると、その勝負どころへ移ります。
plain-undone-commands = undone と番号を入力すると、その手順を振り返ります。review で今のゲームに戻ります。
plain-no-undone = 戻した手はありません。
plain-no-review = 先に review と入力してください。
plain-no-such-row = 振り返りにその番号の項目はありません。moments か undone で一覧を表示します。
plain-face-down = { $column }列目の裏向きのカード：{ $cards }。
plain-none-face-down = 裏向きのカードはありません。
plain-unknown-card = 不明なカード
plain-history-commands = review か open に続けて、ゲームの番号を入力してください。
plain-unfinished-commands = continue か give up に続けて、ゲームの番号を入力してください。
plain-lines-commands = line と番号を入力すると、その手順の最後へ移ります。
plain-no-such-line = その手順はありません。lines で一覧を表示します。
plain-more = more と入力すると、続きを表示します。
plain-no-more = 続きはありません。

## The full-screen game

key-undo = 戻す
key-redo = 進める
key-restart = 最初から
key-lines = 以前の手順
key-lines-short = 手順
key-go-to-line = そこへ移る
key-finish = 自動完了
key-hint = ヒント
key-verdict = まだ勝てる？
key-verdict-short = 勝てる？
key-rewind = 勝てる所へ戻る
key-solution = 勝ち方を見る
key-review = 振り返り
key-new = 新しく配る
key-daily = デイリー
key-choose-game = 種類を選ぶ
key-next-game = 次の種類
key-go-to = ディールを指定
key-last-game = 前のゲーム
key-unfinished = 途中のゲーム
key-help = ヘルプ
key-menu = メニュー
key-quit = 終了
key-close = 閉じる
key-choose = 選ぶ
key-change = 変更
key-leave = やめる
key-stay = 続ける
key-give-up = ギブアップ
key-deal = 配る
key-earlier = 前へ
key-later = 次へ
key-moments = 勝負どころ
key-play = プレイ
key-cancel = キャンセル
key-name-card = このカード
key-correct = カード修正
key-earlier-card = 前のカード
key-not-listed = 候補にない
key-coach = コーチ
key-stop-coach = コーチ停止
screen-welcome = 表向きのカードはどれでも動かせて、上のカードも一緒に動きます。クリック、ドラッグ、矢印キー、8h 9s のような入力で操作します。! でレッスンを開きます。
screen-typed-q = もう一度 q で終了、c、d、h、s でクイーンを指定します。
screen-thinking = 考え中...
screen-too-small = ウィンドウが小さすぎます。Yukonには{ $needs }が必要ですが、今は{ $has }です。
screen-moves = 手数 { $count }
screen-time = タイム { $time }
screen-time-paused = 停止中 { $time }
screen-setting-bell = できない手や勝ったときにベルを鳴らす
screen-peeks = 裏向きのカードをのぞきます
screen-more = 続き
screen-help-title = 遊び方
screen-help-moving = カードの動かし方
screen-help-mouse = マウス：ドラッグするか、カードと行き先を順にクリックします。行き先が1つならクリック1回で動きます。右クリックは行き先の表示だけです。
screen-help-arrows = 矢印キー：Enterで持つ・置く。Tabで動かせるカードを探します。
screen-help-typing = 入力：8h 9s、kd e（空いた列）、2c f（組札）、8h、2 4（列）のあとにEnter。半角英字の j、q、k、a と c（クラブ）、d（ダイヤ）、h（ハート）、s（スペード）を使います。
screen-help-marks = 印：● 持っている、◄ 置ける、○ 上が空けば置ける、• 新しい、→ 動かせる。
screen-help-advice = アドバイス：▼ ここを掘る、2→ 2手目、◄2 その行き先、! 注目、↓ 裏向き。
screen-help-keys = キー
screen-leave-title = このゲームをやめますか？
screen-give-up-title = このゲームをギブアップしますか？
screen-leave = あとで戻って勝たないかぎり、負けになります。「過去のゲーム」には残ります。
screen-go-to = 172 のような番号（KPatと共通）か、pysol:32001、russian:172、alaska:172、daily:2026-12-25 のように入力してください。
screen-which-card = どのカード？
screen-won-title = お見事

## The browser game: starting it

page-serving = Ctrl-Cを押すまで、このアドレスで遊べます。1手ごとに保存されます。
page-no-browser = ブラウザが開きませんでした。アドレスを手動で開いてください。
page-port-taken = ポート{ $port }は使用中です。Yukonがすでに動いているなら、ブラウザで http://127.0.0.1:{ $port }/ を開いてください。そうでなければ、--port 0 で空いているポートを探せます。
page-cannot-listen = ポート{ $port }を使えません：{ $cause }。--port で別のポートを指定してください。
page-no-key = このブラウザにはYukonのキーが必要です。「yukon web」を実行し、表示されたアドレスをキーも含めて開いてください。
page-key-not-kept = キーを { $place } に保存できません：{ $cause }。次回はアドレスが変わります。
page-stopped-unsaved = 直前の手を保存する前に、Yukonが停止しました。
page-server-gone = Yukonが応答しません。ゲームは保存されています。もう一度「yukon web」を実行すると続けられます。
page-engine-failed = 問題が起きました。ゲームは保存されています。ページを再読み込みすると続けられます。
page-storage-failed = このブラウザではゲームが保存されていません。ストレージがいっぱいか、無効か、応答していません。プレイは続けられ、「共有とファイル」からコピーを残せます。
page-update-ready = 新しいバージョンがあります。ゲームはそのまま残ります。
page-update-waits = 新しいバージョンがあります。手の保存が済むと更新できます。
page-storage-later = 新しいバージョンのYukonがゲームを管理しているため、このバージョンでは保存できません。コピーを保存してから、Yukonのタブをすべて閉じて開き直してください。
page-update = 更新
page-not-answering = Yukonがまだ応答していません。応答があり次第、操作を反映します。
page-reload = 再読み込み

## The browser game: buttons

page-new = 新規
page-undo = 戻す
page-redo = 進める
page-hint = ヒント
page-verdict = 勝てる？
page-menu = メニュー
page-rewind = 勝てる所へ戻る
page-why = なぜ勝てない？
page-show-me = 勝ち方を見る
page-finish = 自動完了
page-restart = 最初から
page-review = 振り返り
page-learn = レッスン
page-puzzles = パズル
page-statistics = 成績
page-lines = 以前の手順
page-unfinished = 途中のゲーム
page-share = 共有とファイル
page-settings = 設定
page-help = 遊び方
page-this-game = このゲーム
page-go-to = 開く
page-streak = 連続記録：{ $count }
page-daily-won = デイリー達成
page-close = 閉じる
page-dismiss = 隠す
page-next-move = 次の手
page-previous-move = 前の手

## The browser game: the table

page-moves = 手数：{ $count }
page-won = 勝ちました
page-thinking = 考え中…
page-which-card = どのカードをめくりましたか？
page-not-that-card = { $card }ではない？
page-correct-table = 盤面を編集
page-correct = カードを直す
page-correct-another = または別のカードを直す
page-coach = コーチを付ける
page-stop-coach = コーチを止める
page-edits-wait = 盤面の編集を続ける

## The browser game: for screen readers

page-table = 盤面
page-table-help = 矢印キーでカード間を移動します。Enterでそのカードの最善の手を実行し、スペースキーでカードを持ちます。Tで盤面を読み上げ、疑問符のキーでキーの一覧を表示します。
page-column = { $column }列目、裏向き{ $hidden }枚
page-column-empty = { $column }列目、空き
page-foundations = 組札
page-foundation = 組札、{ $card }まで
page-foundation-empty = 組札、{ $card }待ち
page-card-load = 上に{ $count }枚
page-card-uncovered = 上にカードなし
page-card-movable = 動かせます
page-picked-up = { $card }を持ちました。列を選ぶか、Fで組札へ送ります。
page-no-such-column = 列は1から7です。Fで組札へ送り、Escで元の場所に置きます。

## The browser game: the lesson

page-lesson-keys = キー操作：Enterで光っているカードを動かし、矢印キーでカード間を移動します。
page-lesson = 遊んで覚える

## The browser game: a new game

page-new-game = 新しいゲーム
page-leaving-loses = プレイ中のゲームは、あとで戻って勝たないかぎり負けになります。
page-fresh-deal = 配る
page-daily-deal = 今日のデイリー
page-from-deal = ディール番号
page-any-deal = おまかせ、または172など
page-from-elsewhere = ファイルやテキストから
page-from-text = 盤面やゲームのテキスト
page-start = 開始

## The browser game: entering a real table

page-real-table = 実物のトランプで
page-editor-how = 数字、マークの順にタップ。いちばん奥のカードから。
page-editor-keys = 8H や 10S のように半角で入力します。矢印キーで移動、Backspaceで削除、+ と - で裏向きの枚数を変更、Enterで開始します。
page-editor-to-go = あと{ $count }枚
page-editor-whole = 52枚そろいました
page-editor-clear = すべて消す
page-editor-as-it-lies = 今の並びです。どのカードもタップできます。
page-editor-new = 新しい盤面
page-editor-discard = 破棄
page-editor-kept = 編集内容は保存されています。「続ける」を押すと反映されます。
page-editor-play-on = 続ける
page-editor-in-play = 別のゲームが始まります。
page-editor-erase = 消す
page-editor-rank-first = 先に数字を選んでください
page-editor-place = { $column }列目の{ $number }枚目
page-editor-add = { $column }列目にカードを追加
page-editor-home = この組札のいちばん上の数字をタップしてください。
page-editor-home-C = クラブの組札
page-editor-home-D = ダイヤの組札
page-editor-home-H = ハートの組札
page-editor-home-S = スペードの組札
page-editor-down = 裏向き
page-editor-down-minus = { $column }列目の裏向きを減らす
page-editor-down-plus = { $column }列目の裏向きを増やす
page-editor-up = 表向き
page-editor-up-minus = { $column }列目の表向きを減らす
page-editor-up-plus = { $column }列目の表向きを増やす
page-editor-taken = { $card }はすでに{ $column }列目にあります。
page-editor-at-home = { $card }はすでに組札にあります。
page-editor-bring = ここへ移す
page-editor-doubled = { $card }が組札と列の両方にあります。
page-editor-too-few = 52枚のうち{ $count }枚です。残りを入力するか、裏向きと組札の枚数を確認してください。
page-editor-too-many = 合計{ $count }枚ですが、トランプは1組52枚です。各列の裏向きの枚数を確認してください。
page-editor-bare = { $column }列目に表向きのカードがありません。いちばん上のカードをめくって入力してください。
page-editor-ace = { $column }列目のエースは、すぐに組札へ移ります。組札に置いて、その下にあったカードを入力してください。

## The browser game: links and files

page-links = リンク
page-files = ファイル
page-link-deal = このディール（最初から）
page-link-game = このゲーム（これまでの手を含む）
page-copy = コピー
page-send = 共有
page-copied = コピーしました。
page-copy-by-hand = 選択してあります。そのままコピーしてください。
page-export = ファイルに保存
page-export-record = ゲームの記録
page-export-board = 盤面のテキスト
page-export-kpat = KPat用のゲーム
page-export-history = すべてのゲーム
page-import = ゲームを取り込む
page-open-file = ファイルを開く
page-open-file-note = Yukon、KPat、PySolFCのファイルを開くか、盤面にドロップしてください。ゲームも成績も読み込めます。
page-file-unreadable = ファイル「{ $name }」を読み込めませんでした。

## The browser game: keeping games on a phone

page-may-be-cleared = しばらく遊ばないと、ブラウザがゲームを消してしまうことがあります。Yukonをインストールするか、コピーを保存してください。
page-starts-empty = Safariで遊んでいましたか？そのゲームは自動では引き継がれません。
page-save-copy = コピーを保存
page-install = インストール
page-install-why = インストールすると、Yukonをアプリのように開けて、ゲームもずっと消えにくくなります。
page-install-by-menu = ブラウザのメニューで「インストール」か「ホーム画面に追加」を探してください。どちらもなければ、ときどきコピーを保存しましょう。
page-iphone = iPhone、iPadの場合
page-iphone-copy = アプリは空の状態で始まるので、下のボタンでゲームをコピーします。
page-iphone-add = ブラウザの共有ボタン、「ホーム画面に追加」の順にタップします。
page-iphone-paste = ホーム画面からYukonを開き、「共有とファイル」でゲームを貼り付けます。
page-copy-games = ゲームをコピー
page-paste-games = ゲームを貼り付け
page-paste-note = Safariで「共有とファイル」「インストール」「ゲームをコピー」の順に選び、ここに貼り付けてください。
page-no-clipboard = クリップボードを使えませんでした。代わりにファイルに保存してください。

## The browser game: settings, statistics and the review

page-settings-play = プレイ
page-game-is-next = 次に新しく配るときから切り替わります。
page-settings-look = 表示
page-over-time = 推移
page-all-figures = すべての数値
page-more-games = もっと見る
page-unfinished-note = ギブアップしないかぎり、どれも負けにはなりません。
page-given-up-note = どれも、あとから勝てば記録が勝ちに変わります。
page-give-up-question = 負けとして記録しますか？
page-keep-game = 残す
page-lines-note = 手を戻して別の手を選ぶと、以前の手順がここに残ります。
page-go-to-line = そこへ移る

## The browser game: help

page-controls = カードの動かし方
page-controls-pointer = カードをタップすると最善の行き先へ動きます。ドラッグもできます。長押しか右クリックのあと、行き先をタップしてもかまいません。
page-controls-lights = カードを持っている間、置ける場所が緑で表示されます。青い破線は、先に上を空ければ置けるカードです。
page-licences = ライセンス
page-keys = キー
page-keys-review = 振り返りでは、← と → で1手ずつ移動し、Fで盤面をすべて表向きにします。
page-key-arrows = カード間を移動する
page-key-enter = そのカードの最善の手を実行する
page-key-space = カードを持つ、またはこの列に置く
page-key-column = 列へ移動する、またはそこにカードを置く
page-key-home = カードを組札へ送る
page-key-escape = カードを元の場所に置く
page-key-read-column = スクリーンリーダーで列を読み上げる
page-key-read-table = スクリーンリーダーで盤面を読み上げる
