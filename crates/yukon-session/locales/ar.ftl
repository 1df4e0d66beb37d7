### Modern Standard Arabic. Model-translated, and awaits a native speaker.
###
### Glossary: card ورقة; column عمود; foundation and home الأساس; deal توزيعة; table الطاولة; move حركة;
### a game played جولة; a game's rules لعبة; face down مقلوبة; face up مكشوفة; turn over كشف; uncovered غير مغطاة;
### suit نوع; clubs سباتي; diamonds ديناري; hearts كبة; spades بستوني; Ace آس; Jack ولد; Queen ملكة; King ملك;
### the coach المدرب; hint تلميح; nudge إرشاد; own moves حركات فعلية; fair عادلة; helped بمساعدة;
### peek اختلاس النظر; daily توزيعة اليوم (its page التقويم); streak سلسلة; try محاولة; undo تراجع; redo إعادة; give up استسلام.
###
### A card is always feminine, as ورقة is. A step is a masculine verbal noun (نقل ...). To leave the player's
### gender open, verbal nouns, "let us" and يمكنك stand in for imperatives. There are no direction marks.

language-name = العربية
language-note = الترجمات آلية من نموذج لغوي، وتنتظر مراجعة أهل اللغة.
list = { $first }، { $second }
sentences = { $first } { $second }

## Cards and moves

card-letters = A J Q K
rank-name =
    { $rank ->
        [1] آس
        [11] ولد
        [12] ملكة
        [13] ملك
       *[other] { $rank }
    }
card-name =
    { $suit ->
        [C] { $rank } سباتي
        [D] { $rank } ديناري
        [H] { $rank } كبة
       *[S] { $rank } بستوني
    }
step-onto = نقل { $card } إلى { $target }
step-empty = نقل { $card } إلى عمود فارغ
step-column = نقل { $card } إلى العمود { $column }
step-home = نقل { $card } إلى الأساس

## What happened

title-deal = التوزيعة { $deal }
title-daily = توزيعة { $date } (رقم { $deal })
title-board = طاولتك الخاصة
title-of-game = { $game }: { $title }
title-daily-short = يوم { $date }
move-count =
    { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }
introduction =
    { $count ->
        [0] { $title }.
        [one] { $title }، بعد حركة واحدة.
        [two] { $title }، بعد حركتين.
        [few] { $title }، بعد { $count } حركات.
        [many] { $title }، بعد { $count } حركة.
       *[other] { $title }، بعد { $count } حركة.
    }
moved =
    { $count ->
        [0] تم { $step }.
        [one] تم { $step }، ومعها ورقة واحدة.
        [two] تم { $step }، ومعها ورقتان.
        [few] تم { $step }، ومعها { $count } أوراق.
        [many] تم { $step }، ومعها { $count } ورقة.
       *[other] تم { $step }، ومعها { $count } ورقة.
    }
turned-up = انكشفت { $card } في العمود { $column }.
went-home = انتقلت { $cards } إلى الأساس.
many-went-home =
    { $count ->
        [zero] انتقلت { $count } ورقة إلى الأساس.
        [one] انتقلت ورقة واحدة إلى الأساس.
        [two] انتقلت ورقتان إلى الأساس.
        [few] انتقلت { $count } أوراق إلى الأساس.
        [many] انتقلت { $count } ورقة إلى الأساس.
       *[other] انتقلت { $count } ورقة إلى الأساس.
    }
undone = تم التراجع عن { $step }.
put-back = عادت { $card } إلى مكانها.
restarted = عدنا إلى البداية. يمكنك استرجاع حركاتك بالإعادة.
won =
    { $count ->
        [zero] فزت في { $count } حركة خلال { $time }.
        [one] فزت في حركة واحدة خلال { $time }.
        [two] فزت في حركتين خلال { $time }.
        [few] فزت في { $count } حركات خلال { $time }.
        [many] فزت في { $count } حركة خلال { $time }.
       *[other] فزت في { $count } حركة خلال { $time }.
    }
stuck-no-moves = لم تبقَ أي حركة. يمكنك التراجع أو بدء توزيعة جديدة.
stuck-shuttling = لا سبيل إلى التقدم: الأوراق تروح وتجيء فقط. يمكنك التراجع أو بدء توزيعة جديدة.
can-finish = الباقي يكتمل تلقائيًا.
given-up = { $title }: تُحسب الآن خسارة، إلا إذا عدت إليها وفزت.
stuck-as-dealt = لا سبيل إلى التقدم في هذه التوزيعة من أولها. لنجرّب غيرها.

## Earlier tries

line-in-play = على الطاولة الآن.
line-branch = من الحركة { $number }: { $step }.
line-then = ثم الحركة { $number }: { $step }.
line-reach =
    { $count ->
        [zero] { $count } حركة، والأوراق المقلوبة: { $hidden }.
        [one] حركة واحدة، والأوراق المقلوبة: { $hidden }.
        [two] حركتان، والأوراق المقلوبة: { $hidden }.
        [few] { $count } حركات، والأوراق المقلوبة: { $hidden }.
        [many] { $count } حركة، والأوراق المقلوبة: { $hidden }.
       *[other] { $count } حركة، والأوراق المقلوبة: { $hidden }.
    }
line-named = أدخلت { $card } عند الحركة { $number }.
line-renames = في هذه المحاولة أدخلت { $card } بدلًا من { $other }.
line-won =
    { $count ->
        [zero] فوز في { $count } حركة.
        [one] فوز في حركة واحدة.
        [two] فوز في حركتين.
        [few] فوز في { $count } حركات.
        [many] فوز في { $count } حركة.
       *[other] فوز في { $count } حركة.
    }
went-to-line =
    { $count ->
        [zero] ها هي تلك المحاولة، بعد { $count } حركة.
        [one] ها هي تلك المحاولة، بعد حركة واحدة.
        [two] ها هي تلك المحاولة، بعد حركتين.
        [few] ها هي تلك المحاولة، بعد { $count } حركات.
        [many] ها هي تلك المحاولة، بعد { $count } حركة.
       *[other] ها هي تلك المحاولة، بعد { $count } حركة.
    }

## What stands, and what is offered

arrived-resumed = ها هي الجولة كما تركتها.
arrived-left = جولتك السابقة محفوظة.
arrived-gave-up = تُحسب جولتك السابقة خسارة، إلا إذا عدت إليها وفزت.
arrived-elsewhere =
    { $count ->
        [0] على جهازك الآخر جولة جارية: { $title }.
        [one] على جهازك الآخر جولة جارية: { $title }، بعد حركة واحدة.
        [two] على جهازك الآخر جولة جارية: { $title }، بعد حركتين.
        [few] على جهازك الآخر جولة جارية: { $title }، بعد { $count } حركات.
        [many] على جهازك الآخر جولة جارية: { $title }، بعد { $count } حركة.
       *[other] على جهازك الآخر جولة جارية: { $title }، بعد { $count } حركة.
    }
showing = الحركة { $number } من { $count }: { $step }
sign-winnable = الفوز ممكن
sign-unwinnable = الفوز مستحيل
sign-unknown = لا أعرف
sign-thinking = أفكّر…
badge-not-counted = لا تُحسب
badge-replay = جولة مكررة
badge-given-up = استسلام
offer-play-hint = تنفيذ
offer-show-move = عرض الحركة
offer-show-plan = الخطة كاملة
offer-earlier = السابق
offer-later = الخطوة التالية
offer-show-me = كيف أفوز؟
offer-peek = اختلاس النظر
offer-pause = إيقاف مؤقت
offer-go-on = متابعة
offer-next-move = الحركة التالية
offer-stop = إيقاف
offer-rewind = تدارك الخطأ
offer-why = لماذا؟
offer-why-next = التالي
offer-undo = تراجع
offer-restart = من البداية
offer-new = توزيعة جديدة
offer-review = مراجعة
offer-finish = إكمال
offer-back = جولتي السابقة
offer-afresh = بداية جديدة
offer-continue = استئناف
offer-give-up = استسلام
offer-coach = إبقاء المدرب

## Where a card can go

needs-host =
    { $colour ->
        [red] تحتاج { $card } إلى { $rank } باللون الأحمر.
       *[black] تحتاج { $card } إلى { $rank } باللون الأسود.
    }
needs-empty-column = تحتاج { $card } إلى عمود فارغ.
needs-card = تحتاج { $card } إلى { $target }.
needs-either = تحتاج { $card } إلى { $first } أو { $second }.
needs-card-or-column = تحتاج { $card } إلى { $target } أو إلى عمود فارغ.
king-is-settled = للورقة { $card } عمودها الخاص بالفعل.
can-go-home = يمكن نقل { $card } إلى الأساس.
column-is-empty = هناك عمود فارغ.
host-free = الورقة { $card } متاحة في العمود { $column }.
host-buried =
    { $count ->
        [zero] الورقة { $card } تحت { $count } ورقة في العمود { $column }.
        [one] الورقة { $card } تحت ورقة واحدة في العمود { $column }.
        [two] الورقة { $card } تحت ورقتين في العمود { $column }.
        [few] الورقة { $card } تحت { $count } أوراق في العمود { $column }.
        [many] الورقة { $card } تحت { $count } ورقة في العمود { $column }.
       *[other] الورقة { $card } تحت { $count } ورقة في العمود { $column }.
    }
host-same-column = الورقة { $card } في العمود نفسه.
hosts-face-down =
    { $count ->
        [one] الأخرى ما زالت مقلوبة.
       *[other] كلتاهما ما زالت مقلوبة.
    }
host-home = الورقة { $card } في الأساس.
host-face-down = الورقة { $card } ما زالت مقلوبة.

## Refusals

refusal-face-down = الورقة { $card } ليست مكشوفة.
refusal-already-home = الورقة { $card } في الأساس، ولا تعود منه.
refusal-covered = فوق { $card } أوراق أخرى.
refusal-same-column = الورقة { $card } في ذلك العمود بالفعل.
refusal-not-a-king = العمود الفارغ لا يقبل إلا ملكًا.
refusal-no-empty-column = لا يوجد عمود فارغ.
refusal-not-next = يجب نقل { $first } إلى الأساس قبل { $card }.
refusal-card-has-no-move = لا مكان تنتقل إليه { $card }.
refusal-several-moves = يمكن نقل { $card } إلى أكثر من مكان.
refusal-choices = يمكنك الاختيار من بين: { $moves }.
refusal-empty-column = العمود { $column } فارغ.
refusal-none-fits = ليس في العمود { $column } ورقة مكشوفة توضع على { $target }.
refusal-no-king = العمود الفارغ لا يقبل إلا ملكًا، ولا ملك مكشوف في العمود { $column }.
refusal-several-fit = في العمود { $column } أكثر من ورقة تصلح لذلك المكان.
refusal-unknown-card = لنكشف الورقة في العمود { $column }. ما هي؟
not-turned-up = لا يمكن أن تكون الورقة الجديدة { $card }.
turns-up-next = تنتقل { $card } إلى الأساس. لنكشف الورقة التالية في العمود { $column }. ما هي؟
turned-up-instead = ما الورقة التي كانت في العمود { $column }، إن لم تكن { $card }؟
seen-in-column = فهي مكشوفة في العمود { $column }.
seen-at-home = فهي في الأساس بالفعل.
nothing-named = لم يسبق لك إدخال ورقة في هذه الجولة.
correct-in-text = لتغيير ورقة جاءت مع الجولة، يلزم تصحيحها في نص الجولة ثم فتحه من جديد.
turns-up-under = لننقل { $cards } إلى الأساس أيضًا، ثم نكشف الورقة في العمود { $column }. ما هي؟
mend-which = إذن هناك خطأ في ورقة سابقة. ما الورقة التي كشفتها الآن؟
mend-in-column = عندي { $card } في العمود { $column }. ما الورقة التي هناك فعلًا؟
mend-at-home = عندي { $card } في الأساس. ما الورقة التي انتقلت إليه فعلًا؟
mend-seen = لا يمكن أن تكون { $card } هناك.
mend-not-at-home = وضع { $card } بدلًا من { $wrong } يترك فجوة في الأساس. يلزم التراجع حتى تعود { $wrong } إلى عمودها، ثم تصحيحها هناك.
mend-unplayed = لا يجوز { $step }، فلم تُنفَّذ الحركة.
real-moves = وعلى طاولتك الحقيقية أيضًا: { $steps }.
real-moves-back = إن حرّكت أوراقك الحقيقية، فعليك إرجاعها: { $steps }.
real-home = نقل { $cards } إلى الأساس
real-face-down = إرجاع { $card } مقلوبة
real-as-shown = يُرجى ترتيب أوراقك الحقيقية كما تظهر هنا.
real-game-over = انتهت الجولة: لا سبيل إلى التقدم.
coach-started = المدرب يلعب معك، لذا سيُحسب الفوز «بمساعدة».
coach-stopped = توقف المدرب، ويعود عند طلب تلميح.
coach-needs-real-table = لا يلعب المدرب معك إلا على طاولة حقيقية. يمكنك طلب تلميح.
table-untitled = ستُلعب هذه الطاولة بقواعد يوكون. للعب { $game }، يلزم إضافة «Rules: { $game }» فوقها.
not-named = ليست { $card } مما أدخلته. ما أدخلته: { $cards }.
corrected = حلّت { $card } محل { $wrong }.
corrected-taking-back =
    { $count ->
        [zero] تم التراجع عن { $count } حركة لاحقة لم تعد صالحة.
        [one] تم التراجع عن حركة لاحقة لم تعد صالحة.
        [two] تم التراجع عن حركتين لاحقتين لم تعودا صالحتين.
        [few] تم التراجع عن { $count } حركات لاحقة لم تعد صالحة.
        [many] تم التراجع عن { $count } حركة لاحقة لم تعد صالحة.
       *[other] تم التراجع عن { $count } حركة لاحقة لم تعد صالحة.
    }
nothing-to-undo = لا شيء للتراجع عنه.
nothing-to-redo = لا شيء لإعادته.
cannot-finish = لم يحن وقت الإكمال التلقائي بعد.
no-game = لا توجد جولة بعد. لنبدأ واحدة أولًا.
no-such-game = هذه الجولة غير موجودة.
no-such-rules = لا توجد لعبة باسم «{ $text }». الألعاب المتاحة: { $names }.
not-in-kpat = لا يدعم KPat لعبة { $game }. يمكنك حفظ سجل الجولة بدلًا من ذلك.
no-such-line = هذه المحاولة غير موجودة في الجولة.
nothing-to-give-up = لا يمكنك الاستسلام إلا في جولة غير مكتملة.
no-earlier-game = لا توجد جولة سابقة للعودة إليها.
no-such-move = تتوقف الجولة عند الحركة { $count }.
one-source = المطلوب واحد فقط من «deal» و«text» و«data».
bad-request = هذا ليس طلبًا صالحًا: { $cause }.
unknown-field = ليس لهذا الأمر حقل باسم «{ $name }»، فتم تجاهله.
no-first-part = انقطع نقل الملف. يُرجى البدء من جديد.
bad-setting = القيم الممكنة للإعداد «{ $name }»: { $values }.
no-such-setting = لا يوجد إعداد باسم «{ $name }». الإعدادات هي: { $names }.
outdated = تحركت الأوراق قبل أن يجهز الجواب.

## Other windows and storage

stale = غيّرت نافذة أخرى هذه الجولة، فلم تُنفَّذ الحركة. هذا وضعها الآن.
caught-up = غيّرت نافذة أخرى هذه الجولة. هذا وضعها الآن.
cannot-save = تحذير: تعذّر الحفظ ({ $cause }). يمكنك مواصلة اللعب، لكن الحركات الجديدة ستضيع عند الخروج. الملف: { $place }
cannot-read = تحذير: تعذّرت قراءة { $place } ({ $cause }). تُرك كما هو، ويمكنك مواصلة اللعب.
saving-again = عاد الحفظ إلى العمل، ولم يُفقد شيء.
saving-aside = تُحفظ حركاتك في نسخة احتياطية، لأن ملف هذه الجولة مشغول أو يتعذّر استخدامه. لن يضيع شيء: ستُدمج النسختان.
later-release = تحذير: كتب إصدار أحدث من يوكون الملف { $place }، فتُرك كما هو.
file-gone = تحذير: ملف جولتك السابقة مفقود: { $place }
damaged = تحذير: وُضع ملف تالف جانبًا. وهو محفوظ في { $place }
damaged-recovered =
    { $count ->
        [0] تحذير: تلفت جولة محفوظة، ولم تُستعد إلا بدايتها. الملف محفوظ في { $place }
        [one] تحذير: تلفت جولة محفوظة، واستُعيدت منها حركة واحدة. الملف محفوظ في { $place }
        [two] تحذير: تلفت جولة محفوظة، واستُعيدت منها حركتان. الملف محفوظ في { $place }
        [few] تحذير: تلفت جولة محفوظة، واستُعيدت منها { $count } حركات. الملف محفوظ في { $place }
        [many] تحذير: تلفت جولة محفوظة، واستُعيدت منها { $count } حركة. الملف محفوظ في { $place }
       *[other] تحذير: تلفت جولة محفوظة، واستُعيدت منها { $count } حركة. الملف محفوظ في { $place }
    }

## Faults in text

on-line = السطر { $line }:
fault-too-large = الحجم كبير جدًا: الحد الأقصى 16 ميغابايت.
fault-too-many-moves = الحركات كثيرة جدًا: الحد الأقصى 100,000.
fault-not-text = هذا ملف ثنائي، لا جولة يوكون. إن كان نصًا فيُرجى حفظه بترميز UTF-8.
fault-encoding = هذا السطر ليس بترميز UTF-8. يُرجى حفظ الملف بترميز UTF-8 ثم فتحه من جديد.
fault-unknown-line = تعذّر فهم «{ $text }». إن كان مجرد ملاحظة فيجب أن يبدأ بالرمز #.
fault-may-name-game = قد يكون «{ $text }» اسم لعبة. الصيغة الصحيحة «Rules: Yukon» أو «Rules: Russian» أو «Rules: Alaska».
fault-may-name-order = قد يحدد «{ $text }» ترتيبًا للأوراق. يُرجى كتابة كل عمود بدءًا من أعمق ورقة، وحذف هذه الكلمات.
fault-may-name-program = قد يكون «{ $text }» اسم برنامج آخر يرقّم توزيعاته بطريقة مختلفة. يُرجى حذف هذه الكلمات، وكتابة 172 لتوزيعة KPat أو pysol:172 لتوزيعة PySolFC.
fault-may-name-count = قد يحدد «{ $text }» الأوراق المقلوبة. يُرجى بيان ذلك في الأعمدة، وحذف هذه الكلمات.
fault-counted-and-named = قد يكون هذا عدد الأوراق المقلوبة، لكن الأوراق الـ52 كلها مذكورة.
fault-beside-table = ورد «{ $text }» بعد العمود السابع. يُرجى كتابة أكوام الأساس في سطر مستقل، مثل «Foundations: 2C AH»، أو حذفها إن كانت فارغة.
read-as-table =
    { $count ->
        [0] قُرئت على أنها لعبة { $game }، بلا أوراق مقلوبة.
        [one] قُرئت على أنها لعبة { $game }، وفيها ورقة مقلوبة واحدة.
        [two] قُرئت على أنها لعبة { $game }، وفيها ورقتان مقلوبتان.
        [few] قُرئت على أنها لعبة { $game }، وفيها { $count } أوراق مقلوبة.
        [many] قُرئت على أنها لعبة { $game }، وفيها { $count } ورقة مقلوبة.
       *[other] قُرئت على أنها لعبة { $game }، وفيها { $count } ورقة مقلوبة.
    }
read-as-deal = قُرئت على أنها لعبة { $game }، التوزيعة { $deal }.
read-as-moves =
    { $count ->
        [zero] تليها { $count } حركة.
        [one] تليها حركة واحدة.
        [two] تليها حركتان.
        [few] تليها { $count } حركات.
        [many] تليها { $count } حركة.
       *[other] تليها { $count } حركة.
    }
fault-no-game = لا توجد جولة هنا. المطلوب توزيعة، مثل «Deal: 172»، أو أعمدة الطاولة السبعة.
fault-not-a-card = النص «{ $text }» ليس ورقة. أمثلة: 8H أو TS أو 10♠.
fault-not-a-move = النص «{ $text }» ليس حركة. أمثلة: 8H-9S أو KD-E أو 2C-F.
fault-not-a-deal = النص «{ $text }» ليس توزيعة. أمثلة: 172 أو pysol:32001 أو russian:172 أو daily أو daily:2026-12-25.
fault-not-a-range = النص «{ $text }» ليس نطاقًا. العدد الأصغر يأتي أولًا: 1..1000 أو pysol:32000..41999.
fault-no-such-deal = لا توجد توزيعة «{ $text }». هذه الأرقام تمتد من 1 إلى { $last }.
fault-doubled = وردت { $card } مرتين.
fault-doubled-on-line = وردت { $card } مرتين في السطر { $line }.
fault-doubled-on-lines = وردت { $card } مرتين، في السطرين { $first } و{ $second }.
fault-missing =
    { $count ->
        [one] الورقة { $cards } ناقصة.
        [two] الورقتان { $cards } ناقصتان.
       *[other] الأوراق { $cards } ناقصة.
    }
fault-unknown-count = عدد الأوراق المكتوبة <??> هو { $unknown }، وعدد الأوراق غير المذكورة { $absent }. يجب أن يتساوى العددان.
fault-extra-column = هذا عمود ثامن، وللطاولة سبعة أعمدة.
fault-few-columns = للطاولة سبعة أعمدة، وعددها هنا { $count }. يُكتب الرمز - للعمود الفارغ.
fault-column-order = يجب أن يأتي العمود { $column } هنا.
fault-face-down-on-top = هناك ورقة مقلوبة فوق ورقة مكشوفة. يُكتب كل عمود بدءًا من أعمق ورقة.
fault-bracket = هناك قوس بلا نظير. تُكتب الورقة المقلوبة هكذا: <8H>.
fault-unclear-face-down = ليس واضحًا أي هذه الأوراق مقلوبة.
fault-unclear-order = جاء العدد بعد الأوراق، فليس واضحًا أي طرفي العمود هو الأعلى.
fault-unlike-a-deal = مجموع الأوراق ليس 52. في العمود { $column } عدد المقلوبة { $down } والمكشوفة { $up }، وهما في التوزيعة الجديدة { $dealtdown } و{ $dealtup }.
face-down-form = إن كانت مقلوبة، فليبدأ كل عمود بعلامة لكل منها أو بعددها: <??> <??> KH JS أو (2) KH JS.
# Checked.
fault-unclear-row = يبدو أن الأسطر تمتد عبر الأعمدة، لكن عمود كل ورقة في هذا السطر غير واضح. يُرجى وضع - في كل فراغ، أو كتابة كل عمود في سطر.
fault-other-json = يبدو أن هذا ملف JSON من برنامج آخر. لا يستطيع يوكون معرفة اتجاه أعمدته ولا أوراقه المقلوبة.
board-form = يُكتب سطر لكل من الأعمدة السبعة بدءًا من أعمق ورقة، وتُكتب الورقة المقلوبة هكذا <9H>، أو <??> إن كانت مجهولة: <??> <??> KH JS TS 3S 2C
fault-unknown-on-top = آخر <??> في هذا العمود غير مغطاة، فهي إذن مكشوفة. يُرجى تحديدها.
fault-second-foundation = الورقة { $card } أساس ثانٍ للنوع نفسه. المطلوب الورقة العليا فقط من كل نوع.
fault-second-game = تبدأ هنا جولة ثانية، والملف لا يتسع إلا لواحدة.
fault-unknown-format = لا يعرف هذا الإصدار من يوكون الصيغة «{ $text }». قد يعرفها إصدار أحدث.
fault-other-rules = هذه لعبة «{ $text }»، وليست يوكون أو الروسية أو ألاسكا.
fault-two-rules = ذُكرت قواعد لعبتين معًا: { $first } و{ $second }.
fault-illegal-move = الحركة { $number }، { $step }، مخالفة للقواعد.
fault-json = ملف يوكون هذا تالف أو مبتور عند السطر { $line }، فلم يُقرأ منه شيء.
fault-not-ours = ليس في ملف JSON هذا جولات يوكون. إن كان طاولة من برنامج آخر، فلا يستطيع يوكون معرفة اتجاه أعمدتها ولا أوراقها المقلوبة.
fault-history-too-large = سجل الجولات كبير جدًا: الحد الأقصى 1 غيغابايت، أي نحو مليون جولة.
fault-later-release = كتب هذا الملفَّ إصدارٌ أحدث من يوكون، ولا يستطيع هذا الإصدار قراءته.
no-move-recovered = تعذّرت قراءة أي حركة من الملف التالف، فلم يُفتح.
some-moves-recovered = تحذير: الملف تالف. لم تُقرأ إلا الحركات الموافقة للقواعد.

## Other programs' files

place-line = المشكلة في السطر { $line }.
place-byte = المشكلة عند البايت { $byte }.
import-too-large = الملف كبير جدًا: يتجاوز 16 ميغابايت أو 100,000 حركة، أو ما تتسع له جولة.
import-other-game = هذه جولة محفوظة من لعبة { $name }، لا من يوكون أو الروسية أو ألاسكا.
import-no-cards = ليس في الجولة المحفوظة أي أوراق.
import-cut-short = الملف مبتور.
import-damaged = الملف تالف: فيه «{ $text }» في غير محله.
import-bad-deck = الأوراق ليست مجموعة واحدة كاملة.
import-impossible = لا يمكن لأي جولة أن تترك الأوراق على هذا الوضع.
import-partial =
    { $count ->
        [zero] تحذير: تعذّرت قراءة ما بعد أول { $count } حركة.
        [one] تحذير: تعذّرت قراءة ما بعد أول حركة.
        [two] تحذير: تعذّرت قراءة ما بعد أول حركتين.
        [few] تحذير: تعذّرت قراءة ما بعد أول { $count } حركات.
        [many] تحذير: تعذّرت قراءة ما بعد أول { $count } حركة.
       *[other] تحذير: تعذّرت قراءة ما بعد أول { $count } حركة.
    }
import-position-only = تحذير: فُتحت الطاولة دون حركاتها.
import-not-the-deal = تحذير: هذه ليست أوراق التوزيعة { $deal }، فلا رقم للجولة.
import-ace-sent-home = انتقلت { $card } إلى الأساس، شأن كل آس غير مغطى هنا.
import-ace-moved = بعد الحركة { $number } وُضعت { $card } على عمود. الآس هنا يبقى في الأساس، فأُسقطت تلك الحركة.
import-taken-back = الحركة { $number } تُخرج { $card } من الأساس. هذا لا يجوز هنا، فتبدأ الجولة بعدها.
not-one-game = في هذا الملف إحصاءات أو عدة جولات، لا جولة واحدة. يمكنك استيراده بدلًا من فتحه.
imported-history = الجولات المضافة: { $count } من أصل { $total } في الملف.
imported-merged = الجولات المحدَّثة: { $count }.
imported-known = البقية كانت موجودة هنا.
imported-moved = تعرض الطاولة الآن ما وصلت إليه النسخة الأخرى.
imported-other-lines = ما لعبته هنا محفوظ في «المحاولات السابقة».
imported-unsaved = جولات تعذّر حفظها: { $count }.
import-cannot-save = تعذّر الحفظ ({ $cause }). يُرجى إصلاح ذلك ثم استيراد الملف من جديد. المسار: { $place }
imported-damaged =
    { $count ->
        [zero] تحذير: في الملف { $count } جولة تالفة، أولاها { $id }. قُرئ من كل منها ما أمكن.
        [one] تحذير: الجولة { $id } في الملف تالفة، وقُرئ منها ما أمكن.
        [two] تحذير: في الملف جولتان تالفتان، أولاهما { $id }. قُرئ من كل منهما ما أمكن.
        [few] تحذير: في الملف { $count } جولات تالفة، أولاها { $id }. قُرئ من كل منها ما أمكن.
        [many] تحذير: في الملف { $count } جولة تالفة، أولاها { $id }. قُرئ من كل منها ما أمكن.
       *[other] تحذير: في الملف { $count } جولة تالفة، أولاها { $id }. قُرئ من كل منها ما أمكن.
    }
imported-later = تحذير: أُسقطت جولات من إصدار أحدث من يوكون، وعددها { $count }.
imported-totals = أُضيفت إحصاءات { $program } للعبة { $game }. الجولات: { $played }، والانتصارات: { $won }.
imported-broken = تحذير: الملف تالف أو مبتور عند السطر { $line }. لم تُقرأ إلا الجولات التي قبله.
cannot-export = تعذّرت قراءة جولاتك، فلم تُنشأ نسخة.
export-incomplete = تحذير: تنقص هذه النسخةَ جولاتٌ تعذّرت قراءتها، وعددها { $count }.
import-not-found = لم يُعثر على إحصاءات { $program } في { $place }. إن كان لديك ملفه { $name }، فيمكنك تمريره إلى yukon import.
import-several-installs = البرنامج { $program } مثبّت أكثر من مرة. قد يكون أحد التثبيتات نسخة من غيره، فلا يُحسب إلا أكثرها جولات.
import-several-players = تُحسب معًا جولات كل اللاعبين في الملف، وعددهم { $count }.
imported-nothing = هذه الجولات كلها محسوبة من قبل.

## The solver

verdict-winnable = نعم، ما زال بإمكانك الفوز.
verdict-unwinnable = لا، لم يعد الفوز بهذه الجولة ممكنًا.
verdict-never = لا، لم يكن الفوز بهذه الجولة ممكنًا قط، كيفما لعبت.
verdict-unknown = لم أستطع معرفة إن كان الفوز بهذه الجولة ممكنًا.
amended = صُحّحت الطاولة. لنواصل اللعب.
amended-from-here = صُحّحت الطاولة. لنواصل اللعب، لكن التراجع يتوقف هنا.
not-a-real-table = لا يمكن تصحيح سوى طاولة حقيقية لم تُحدَّد أوراقها المقلوبة.
needs-every-card = لا أستطيع الحكم دون معرفة الأوراق المقلوبة. أما التلميح فلا يحتاج إليها.
kpat-needs-every-card = يحتاج KPat إلى كل الأوراق، والمقلوبة منها مجهولة.
never-winnable = لم يكن الفوز بهذه الجولة ممكنًا قط، فلا موضع نعود إليه.
rewind-not-needed = ما زال بإمكانك الفوز من هنا، فلم أتراجع عن شيء.
would-peek = في هذا اختلاس نظر إلى الأوراق المخفية، لذا سيُحسب الفوز «بمساعدة».
would-peek-again = للمتابعة، يكفي اختيار «مراجعة» مرة أخرى.
peeked = كان في ذلك اختلاس نظر إلى الأوراق المخفية، لذا سيُحسب الفوز «بمساعدة».
rewound =
    { $count ->
        [zero] تم التراجع عن { $count } حركة، إلى ما قبل { $step } الذي أضاع الجولة. من هنا يمكنك الفوز.
        [one] تم التراجع عن { $step } الذي أضاع الجولة. من هنا يمكنك الفوز.
        [two] تم التراجع عن حركتين، إلى ما قبل { $step } الذي أضاع الجولة. من هنا يمكنك الفوز.
        [few] تم التراجع عن { $count } حركات، إلى ما قبل { $step } الذي أضاع الجولة. من هنا يمكنك الفوز.
        [many] تم التراجع عن { $count } حركة، إلى ما قبل { $step } الذي أضاع الجولة. من هنا يمكنك الفوز.
       *[other] تم التراجع عن { $count } حركة، إلى ما قبل { $step } الذي أضاع الجولة. من هنا يمكنك الفوز.
    }
solution =
    { $count ->
        [zero] إليك طريقة للفوز في { $count } حركة.
        [one] إليك طريقة للفوز في حركة واحدة.
        [two] إليك طريقة للفوز في حركتين.
        [few] إليك طريقة للفوز في { $count } حركات.
        [many] إليك طريقة للفوز في { $count } حركة.
       *[other] إليك طريقة للفوز في { $count } حركة.
    }
stopped = توقف العرض. الدور لك.
not-counted = تحتفظ الجولة الماضية بنتيجتها، ولا تُحسب هذه المحاولة.
playing-on =
    { $number ->
        [0] نواصل اللعب من البداية.
       *[other] نواصل اللعب من الحركة { $number }.
    }

## The coach

hint = تلميح: { $step }.
hint-won = لقد فزت.
hint-look-home = هناك ورقة يمكن نقلها إلى الأساس بأمان.
hint-look =
    { $count ->
        [zero] لننظر إلى العمود { $column }: يمكن كشف ورقة في { $count } حركة.
        [one] لننظر إلى العمود { $column }: يمكن كشف ورقة في حركة واحدة.
        [two] لننظر إلى العمود { $column }: يمكن كشف ورقة في حركتين.
        [few] لننظر إلى العمود { $column }: يمكن كشف ورقة في { $count } حركات.
        [many] لننظر إلى العمود { $column }: يمكن كشف ورقة في { $count } حركة.
       *[other] لننظر إلى العمود { $column }: يمكن كشف ورقة في { $count } حركة.
    }
hint-step = الخطوة { $number } من { $count }: { $step }.
hint-chance = فرصة الفوز: { $chance }.
hint-chance-winnable = فرصة الفوز، إن كانت التوزيعة قابلة للفوز: { $chance }.
hint-avoids = ضاعت الجولة بسبب { $step }، لذا يتجنبه هذا التلميح.
hint-beware = حذارِ: { $step } أضاع الجولة حين لعبته من قبل.
hint-safe-home = لم تعد أي ورقة تحتاج إليها.
hint-turns-up = هذا يكشف ورقة في العمود { $column }.
hint-prepares =
    { $count ->
        [zero] بعد { $count } حركة تنكشف ورقة في العمود { $column }.
        [one] بعد حركة واحدة تنكشف ورقة في العمود { $column }.
        [two] بعد حركتين تنكشف ورقة في العمود { $column }.
        [few] بعد { $count } حركات تنكشف ورقة في العمود { $column }.
        [many] بعد { $count } حركة تنكشف ورقة في العمود { $column }.
       *[other] بعد { $count } حركة تنكشف ورقة في العمود { $column }.
    }
hint-wins =
    { $count ->
        [zero] هذه بداية فوز في { $count } حركة.
        [one] بهذا يتحقق الفوز.
        [two] هذه بداية فوز في حركتين.
        [few] هذه بداية فوز في { $count } حركات.
        [many] هذه بداية فوز في { $count } حركة.
       *[other] هذه بداية فوز في { $count } حركة.
    }
hint-no-way-forward = لا سبيل إلى التقدم: لا يمكنك كشف ورقة أخرى ولا الفوز. هذه مجرد حركة من الحركات المتبقية.
hint-no-way-found = لا أرى سبيلًا إلى التقدم، لكن ربما يوجد سبيل.
effect-frees-host = هذا يحرر { $target } من أجل { $card }.
effect-frees-for-home = هذا يحرر { $card } لتنتقل إلى الأساس.
effect-empties = هذا يفرغ العمود { $column } من أجل { $card }.
effect-builds = هكذا تستطيع { $card } أن تتبعها إلى الأساس.
effect-separates = هذا يرفع { $target } عن { $card } التي تحتاج إليها.
effect-rearranges = هذا يمهّد لحركة لاحقة.

## The daily and its calendar

daily-done = اكتملت توزيعة يوم { $date }.
daily-won-before = سبق أن فزت بتوزيعة هذا اليوم.
daily-won-late = الفوز المتأخر يُسجَّل في التقويم، لكنه لا يدخل في سلسلتك.
daily-streak =
    { $count ->
        [zero] سلسلة الفوز اليومي: { $count } يوم.
        [one] سلسلة الفوز اليومي: يوم واحد.
        [two] سلسلة الفوز اليومي: يومان.
        [few] سلسلة الفوز اليومي: { $count } أيام.
        [many] سلسلة الفوز اليومي: { $count } يومًا.
       *[other] سلسلة الفوز اليومي: { $count } يوم.
    }
daily-next = توزيعة الغد عند منتصف الليل، بعد { $wait }.
daily-next-utc = التوزيعة اليومية التالية عند منتصف الليل بالتوقيت العالمي، بعد { $wait }.
daily-is-ready = توزيعة اليوم جاهزة.
daily-wait =
    { $hours ->
        [0] { $minutes } د
       *[other] { $hours } س و{ $minutes } د
    }
daily-play = لعب
daily-see = عرض الجولة
daily-try = المحاولة { $number }
daily-share-title = سوليتير { $game }، توزيعة يوم { $date }
daily-share-streak =
    { $count ->
        [zero] { $count } يوم على التوالي
        [one] يوم واحد
        [two] يومان على التوالي
        [few] { $count } أيام على التوالي
        [many] { $count } يومًا على التوالي
       *[other] { $count } يوم على التوالي
    }
daily-share-command = للعبها: yukon play { $deal }
daily-no-help = بلا مساعدة
daily-no-help-or-undo = بلا مساعدة ولا تراجع
daily-help = بمساعدة: { $kinds }
daily-help-hint = تلميحات
daily-help-verdict = اختلاس النظر إلى الأوراق المخفية
daily-help-solution = عرض طريقة الفوز
daily-help-file = حركات من ملف
daily-help-other = نصائح أخرى
daily-other-deal = هذه ليست أوراق توزيعة يوم { $date }، لذا فهذه جولة عادية.
fault-not-a-day = النص «{ $text }» ليس شهرًا ولا يومًا. أمثلة: 2026-12 أو 2026-12-25 أو russian:2026-12.
badge-past-day = يوم مضى
badge-future-day = يوم قادم
daily-to-come = لم يحن موعد توزيعة يوم { $date } بعد. سيُحسب الفوز ابتداءً من ذلك اليوم.
calendar-title = تقويم { $game }
calendar-streak = السلسلة
calendar-best-streak = أطول سلسلة
calendar-all-won = مرات الفوز
calendar-trophies = الكؤوس
calendar-trophy = كأس لك: فزت بتوزيعات أيام هذا الشهر كلها.
calendar-won = فوز
calendar-won-late = فوز متأخر
calendar-unfinished = غير مكتملة
calendar-missed = فائتة
calendar-open = لم تُلعب بعد
calendar-earlier = الشهر السابق
calendar-later = الشهر التالي
key-calendar = التقويم اليومي
key-copy-result = نسخ النتيجة
key-copied = تم النسخ
screen-calendar-key = المفتاح # يعرض التقويم ونتيجة للمشاركة.
screen-result-copied = تم النسخ، إن كانت هذه الطرفية تسمح به.
screen-result-prints = الأمر «yukon calendar DATE» يطبعها أيضًا.
plain-calendar-missed = الأيام الفائتة: { $days }.
plain-calendar-run = من { $first } إلى { $last }
plain-calendar-commands = للعب توزيعة يوم ما، يمكنك كتابة daily وتاريخه: daily { $date }. ولنتيجتها share والتاريخ، ولشهر آخر calendar والشهر.
plain-daily-won = يمكنك كتابة share لمشاركة النتيجة، أو calendar للتقويم.
plain-nothing-to-share = لم يتحقق الفوز بتوزيعة يوم { $date } بعد، فلا نتيجة للمشاركة.
page-calendar = التقويم
page-share-result = مشاركة النتيجة
page-result = نتيجتك

## The review

review-title = المراجعة
review-won =
    { $count ->
        [zero] فزت في { $count } حركة.
        [one] فزت في حركة واحدة.
        [two] فزت في حركتين.
        [few] فزت في { $count } حركات.
        [many] فزت في { $count } حركة.
       *[other] فزت في { $count } حركة.
    }
review-winnable = ما زال بإمكانك الفوز.
review-undecided = لا أعرف إن كان الفوز بهذه الجولة ممكنًا.
review-unknown-cards = لا أستطيع الحكم إلا بالأوراق المكشوفة.
review-no-risk = لم تكن في حركاتك مجازفة.
review-best-card = ورقة حظك كانت { $card }، وانكشفت عند الحركة { $number }.
review-lost-try = في محاولة سابقة، ضاعت الجولة بالحركة { $number }، { $step }.
review-risky = الحركة { $number }، { $step }، كانت مجازفة.
review-very-risky = الحركة { $number }، { $step }، كانت مجازفة كبيرة.
review-took-place = شغلت تلك الحركة مكانًا قد تحتاج إليه { $card }.
review-better = كان { $step } أسلم.
review-better-digs =
    { $count ->
        [zero] كان { $step } أفضل: به يبدأ كشف ورقة في العمود { $column } خلال { $count } حركة.
        [one] كان { $step } أفضل: فهو يكشف ورقة في العمود { $column }.
        [two] كان { $step } أفضل: به يبدأ كشف ورقة في العمود { $column } خلال حركتين.
        [few] كان { $step } أفضل: به يبدأ كشف ورقة في العمود { $column } خلال { $count } حركات.
        [many] كان { $step } أفضل: به يبدأ كشف ورقة في العمود { $column } خلال { $count } حركة.
       *[other] كان { $step } أفضل: به يبدأ كشف ورقة في العمود { $column } خلال { $count } حركة.
    }
review-better-loses = بدا { $step } أسلم، لكنه كان سيخسر بسبب ترتيب الأوراق المخفية. حالفك الحظ.
review-plan = هكذا يبقى الفوز ممكنًا: { $steps }.
review-slip = الحركة { $number }، { $step }، كادت تكون الأفضل.
review-next = الحركة { $number }: { $step }.
review-end = هذا آخر وضع للطاولة.
review-lost-already = كانت الجولة قد ضاعت قبل ذلك.
review-cost =
    { $count ->
        [zero] كلّفك ذلك { $count } نقطة.
        [one] كلّفك ذلك نقطة واحدة.
        [two] كلّفك ذلك نقطتين.
        [few] كلّفك ذلك { $count } نقاط.
        [many] كلّفك ذلك { $count } نقطة.
       *[other] كلّفك ذلك { $count } نقطة.
    }
review-points =
    { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
review-accuracy = تبدأ الدقة من 100، وتنقص مع كل حركة اخترتها بنفسك أول مرة بقدر ما فيها من مجازفة، بحسب الأوراق المكشوفة. لا تُحسب التلميحات ولا المحاولات الثانية ولا الحظ.
review-moments = اللحظات الحاسمة
review-no-moments = لم تغيّر أي حركة وحدها الكثير.
review-undone = المحاولات السابقة
review-is-try = محاولة سابقة
review-standing = العودة إلى الجولة بوضعها الحالي
review-moves = حركات الجولة
undone-lost = في محاولة سابقة، ضاعت الجولة بالحركة { $number }، { $step }.
undone-too-late = جرّبت { $step } عند الحركة { $number }، وكانت الجولة قد ضاعت.
undone-winnable = جرّبت { $step } عند الحركة { $number }. كان الفوز ممكنًا بعده.
undone-unknown = جرّبت { $step } عند الحركة { $number }.
offer-try-better = محاولة أخرى
offer-watch = مشاهدة
offer-next-moment = اللحظة التالية
offer-back-to-moment = تم
offer-turn-over = كشف الأوراق
offer-turn-back = إخفاء الأوراق
offer-play-on = مواصلة اللعب
offer-play-myself = سألعب بنفسي
offer-review-last = مراجعتها
offer-see-try = عرض المحاولة

## The lesson of a lost game

lesson-lost-by = الحركة { $number }، { $step }، أضاعت الجولة.
lesson-needed = كانت ورقتك { $card } تحتاج إلى { $target }.
lesson-needed-hidden = كانت الورقة المقلوبة { $card } تحتاج إلى { $target }.
lesson-needed-better = كان الأفضل ترك { $target } لورقتك { $card }.
lesson-in-play = كانت ورقتك { $card } لا تزال تحتاج إلى { $target } لتوضع عليها.
lesson-in-play-hidden = كانت { $card } المقلوبة لا تزال تحتاج إلى { $target } لتوضع عليها.
lesson-in-play-better = كان الأفضل إبقاء { $target } لتوضع عليها ورقتك { $card }.
lesson-column = كانت ورقتك { $card } تحتاج إلى ذلك العمود الفارغ.
lesson-column-hidden = كانت الورقة المقلوبة { $card } تحتاج إلى ذلك العمود الفارغ.
lesson-column-better = كان الأفضل ترك ذلك العمود الفارغ لورقتك { $card }.
lesson-elsewhere = كان المكان الصحيح لورقتك { $card } فوق { $target }.
lesson-foundation = كان المكان الصحيح لورقتك { $card } في الأساس.
lesson-own-column = كان المكان الصحيح لورقتك { $card } في عمود فارغ.
lesson-covered = غطّت تلك الحركة { $card }، وكان الأفضل نقلها إلى الأساس.
lesson-free = غطّت تلك الحركة { $card } قبل الأوان: كان يجب { $step } أولًا.
lesson-too-soon = جاءت قبل أوانها: كان يجب { $step } أولًا.
lesson-plan-first = كان يجب لعب حركات أخرى أولًا، آخرها { $step }.
lesson-was-hidden = وكانت الورقة { $card } لا تزال مقلوبة.
lesson-never = لم يكن الفوز بهذه التوزيعة ممكنًا قط.
lesson-never-one = مهما لعبت، لن تتحرر { $card } أبدًا.
lesson-never-some = عاجلًا أو آجلًا ستعلق إحدى هذه الأوراق: { $cards }.

## What the face-up cards showed

seen-it = كان بإمكانك توقع ذلك.
seen-all = كانت كل الأوراق معروفة.
seen-only-place = لم تكن هناك ورقة أخرى توضع عليها { $card }.
seen-other-gone = لم يكن للورقة { $card } مكان آخر سوى { $other }، وكانت في الأساس.
seen-other-hidden = لم يكن للورقة { $card } مكان آخر سوى { $other }، وكانت مقلوبة.
seen-other-buried = لم يكن للورقة { $card } مكان آخر سوى { $other }، وكانت مدفونة.
seen-deeper =
    { $count ->
        [zero] كان تحت { $card } من الأوراق المقلوبة { $count }، أكثر مما تحت { $other }.
        [one] كانت تحت { $card } ورقة مقلوبة، ولم تكن تحت { $other } أي ورقة مقلوبة.
        [two] كانت تحت { $card } ورقتان مقلوبتان، أكثر مما تحت { $other }.
        [few] كانت { $card } فوق { $count } أوراق مقلوبة، أكثر مما تحت { $other }.
        [many] كانت { $card } فوق { $count } ورقة مقلوبة، أكثر مما تحت { $other }.
       *[other] كانت { $card } فوق { $count } ورقة مقلوبة، أكثر مما تحت { $other }.
    }
seen-planned = أما نقل { $card } فكان سيوصلك إلى ورقة مقلوبة في العمود { $column }.
seen-hidden-king = لم تكن { $card } قد انكشفت، وقد تحتاج إلى عمود.
seen-other-king = كانت { $card } ظاهرة، وبلا عمود خاص بها.
seen-ready = كانت { $card } جاهزة للانتقال إلى الأساس.
seen-same-column = تركت تلك الحركة { $card } في عمود واحد مع { $target } التي تحتاج إليها.
seen-aimless = لم تساعد تلك الحركة على كشف ورقة، فكان يمكن تأجيلها.
seen-dig =
    { $count ->
        [zero] كان يمكن كشف ورقة في العمود { $column } خلال { $count } حركة.
        [one] كان يمكن كشف ورقة في العمود { $column } خلال حركة واحدة.
        [two] كان يمكن كشف ورقة في العمود { $column } خلال حركتين.
        [few] كان يمكن كشف ورقة في العمود { $column } خلال { $count } حركات.
        [many] كان يمكن كشف ورقة في العمود { $column } خلال { $count } حركة.
       *[other] كان يمكن كشف ورقة في العمود { $column } خلال { $count } حركة.
    }
luck-deal = إنه سوء حظ، وليس خطأك.
luck-hint = إنه سوء حظ: اتبعت تلميحًا، والتلميحات لا ترى الأوراق المقلوبة.
luck-same = إنه سوء حظ: كانت حركتك الأفضل بحسب الأوراق المكشوفة.
luck-best-loses = إنه سوء حظ: بحسب الأوراق المكشوفة، كان المدرب سيخسر هنا أيضًا.
luck-no-warning = إنه سوء حظ: لم يكن في الأوراق المكشوفة إنذار واضح.

## Watching a better plan, and trying a better move

plan-step = الخطوة { $number } من { $count }: { $step }.
plan-keeps-win = زال الخطر الآن، وما زال الفوز ممكنًا.
plan-safer = كان هذا هو الطريق الأسلم.
plan-loses = بدا هذا أسلم، لكن الجولة خاسرة من هنا.
try-begin = لنبحث عن حركة أفضل من { $step }.
try-as-played = سبق أن لعبت هذه الحركة: { $step }. لنجرّب غيرها.
try-loses = { $step } يخسر أيضًا. لنجرّب حركة أخرى.
try-unlucky = يبدو { $step } جيدًا، لكنه يخسر بسبب ترتيب الأوراق المخفية. لنجرّب حركة أخرى.
try-risky = في { $step } مجازفة أيضًا. لنجرّب حركة أخرى.
try-undecided = لا أعرف إن كان الفوز يبقى ممكنًا بعد { $step }. لنجرّب حركة أخرى.
try-go-on = لا بأس حتى الآن في { $step }. وماذا بعد؟
try-go-on-danger = جيد: بعد { $step } يبقى الفوز ممكنًا، لكن الخطر لم يزُل. وماذا بعد؟
try-keeps-win = نعم! بعد { $step } يبقى الفوز ممكنًا.
try-safer = نعم! { $step } أسلم.

## The proof that a game is lost

why-winnable = الجولة ليست خاسرة: ما زال الفوز ممكنًا.
why-won = الجولة ليست خاسرة: لقد فزت بها.
why-stuck = الورقة { $card } عالقة نهائيًا.
why-stuck-too = الورقة { $card } عالقة أيضًا.
why-needs-one = عاجلًا أو آجلًا، يتطلب الفوز { $step }.
why-needs-any = عاجلًا أو آجلًا، يتطلب الفوز إحدى هذه الحركات: { $steps }.
why-after = بعد { $step }، تعلق { $card } نهائيًا.
why-after-two = بعد { $step } ثم { $then } لاحقًا، تعلق { $card } نهائيًا.
why-place-gone = لا يمكن وضعها على { $target } الموجودة في الأساس.
why-place-on-top = لا يمكن وضعها على { $target } العالقة فوقها.
why-place-under-it = لا يمكن وضعها على { $target } الواقعة تحتها.
why-place-under = لا يمكن وضعها على { $target } المحبوسة تحت { $under }.
why-no-column = لا يمكن إفراغ عمود لها.
why-covered = لا تصل إلى الأساس ما دامت { $under } عالقة فوقها.
why-follows-under-it = يحتاج أساسها أولًا إلى { $card } الواقعة تحتها.
why-follows = يحتاج أساسها أولًا إلى { $card } المحبوسة تحت { $under }.
why-all-wait = فكل ورقة تنتظر أخرى، ولا واحدة تستطيع البدء.
why-more-stuck = هناك أوراق أخرى عالقة بالطريقة نفسها، ولا واحدة تستطيع البدء.
why-hidden-card = { $card } (المقلوبة في العمود { $column })
no-such-part = هذه الخطوة غير موجودة.

## The review in the terminal and the page

plain-review-commands = يمكنك كتابة at { $number } لقراءة الطاولة بعد تلك الحركة، أو from { $number } لمواصلة اللعب منها. يسرد moments اللحظات الحاسمة، ويبيّن accuracy أين ضاعت النقاط.
plain-trying = يمكنك كتابة حركة، أو board لقراءة هذه الطاولة. لإنهاء المحاولة: done.
plain-has-undone = يمكنك كتابة undone لسرد محاولاتك السابقة.
key-other-move = حركة أخرى
key-try = تجربة { $step }
page-moments = اللحظات

## Puzzles

title-puzzle = اللغز { $number }
title-own-puzzle = من إحدى جولاتك
puzzle-goal =
    { $count ->
        [zero] المطلوب كشف ورقة في { $count } حركة.
        [one] المطلوب كشف ورقة في حركة واحدة.
        [two] المطلوب كشف ورقة في حركتين.
        [few] المطلوب كشف ورقة في { $count } حركات.
        [many] المطلوب كشف ورقة في { $count } حركة.
       *[other] المطلوب كشف ورقة في { $count } حركة.
    }
puzzle-right =
    { $count ->
        [zero] صحيح. بقيت { $count } حركة.
        [one] صحيح. بقيت حركة واحدة.
        [two] صحيح. بقيت حركتان.
        [few] صحيح. بقيت { $count } حركات.
        [many] صحيح. بقيت { $count } حركة.
       *[other] صحيح. بقيت { $count } حركة.
    }
puzzle-wrong =
    { $count ->
        [zero] بعد { $step }، لا يمكن الحل في { $count } حركة.
        [one] يجوز { $step }، لكنه لا يكشف أي ورقة.
        [two] بعد { $step }، لا يمكن الحل في حركتين.
        [few] بعد { $step }، لا يمكن الحل في { $count } حركات.
        [many] بعد { $step }، لا يمكن الحل في { $count } حركة.
       *[other] بعد { $step }، لا يمكن الحل في { $count } حركة.
    }
puzzle-no-verdict = الفوز ليس مطلوبًا في اللغز.
puzzle-taken-back = لنحاول من هنا مرة أخرى.
puzzle-nudge-column = لننظر إلى العمود { $column }. الحركات الباقية: { $count }.
puzzle-nudge-card = لننقل { $card }.
puzzle-nudge-move = المطلوب { $step }.
puzzle-solution = الحل: { $steps }.
puzzle-solved = تم الحل!
puzzle-solved-helped = تم الحل، بعد إرشاد.
puzzle-solved-second = تم الحل، من المحاولة الثانية.
puzzle-solved-late = تم الحل في النهاية.
puzzle-shown = هذا هو الحل.
puzzle-earned =
    { $count ->
        [zero] ارتفع تصنيفك { $count } نقطة.
        [one] ارتفع تصنيفك نقطة واحدة.
        [two] ارتفع تصنيفك نقطتين.
        [few] ارتفع تصنيفك { $count } نقاط.
        [many] ارتفع تصنيفك { $count } نقطة.
       *[other] ارتفع تصنيفك { $count } نقطة.
    }
puzzle-cost =
    { $count ->
        [zero] انخفض تصنيفك { $count } نقطة.
        [one] انخفض تصنيفك نقطة واحدة.
        [two] انخفض تصنيفك نقطتين.
        [few] انخفض تصنيفك { $count } نقاط.
        [many] انخفض تصنيفك { $count } نقطة.
       *[other] انخفض تصنيفك { $count } نقطة.
    }
puzzle-miss-cost =
    { $count ->
        [zero] كلّفك الخطأ { $count } نقطة.
        [one] كلّفك الخطأ نقطة واحدة.
        [two] كلّفك الخطأ نقطتين.
        [few] كلّفك الخطأ { $count } نقاط.
        [many] كلّفك الخطأ { $count } نقطة.
       *[other] كلّفك الخطأ { $count } نقطة.
    }
puzzle-own = هنا أخطأت. لنبحث عن حركة أفضل.
puzzle-own-again = اخترت { $step } في جولتك أيضًا. هناك حركة أفضل.
puzzle-costs =
    { $count ->
        [zero] يكلّف { $step } نحو { $count } انتصار من كل 100.
        [one] يكلّف { $step } فوزًا واحدًا تقريبًا من كل 100.
        [two] يكلّف { $step } فوزين تقريبًا من كل 100.
        [few] يكلّف { $step } نحو { $count } انتصارات من كل 100.
        [many] يكلّف { $step } نحو { $count } انتصارًا من كل 100.
       *[other] يكلّف { $step } نحو { $count } انتصار من كل 100.
    }
puzzle-idle = لا ضرر في هذا، لكن الاختيار الحقيقي لم يأتِ بعد.
puzzle-own-then = في جولتك اخترت { $played }. أما المدرب فيختار { $better }.
puzzle-own-returns = سيعود إليك هذا اللغز لاحقًا.
offer-try-again = محاولة أخرى
offer-nudge = إرشاد
offer-solution = الحل
offer-next-puzzle = اللغز التالي
offer-own-mistake = أخطائي
offer-puzzle-progress = التقدم
offer-leave-puzzle = جولتي
puzzle-has-no-number = لا رقم للغز المأخوذ من جولتك، فلا يمكنك إلا لعبه.
no-puzzle = لا يوجد لغز على الطاولة.
no-such-puzzle = النص «{ $text }» ليس لغزًا. تبدأ أرقام الألغاز من 1، مثل puzzle:17.
no-mistake-due = لا أخطاء لديك للتدرب عليها الآن. قد يظهر بعضها عند مراجعة جولة.
imported-puzzles = ما أُضيف من الدروس ونتائج الألغاز والأخطاء: { $count }.
imported-no-puzzles = تحذير: بعض نتائج الألغاز تالفة أو من إصدار أحدث من يوكون، فأُسقطت.
puzzles-title = الألغاز
puzzles-intro = المطلوب كشف ورقة بأقل عدد من الحركات. وهنا أيضًا أخطاء من جولاتك. جولتك الحالية ستنتظرك.
puzzles-lately =
    { $count ->
        [zero] تغيّر تصنيفك بمقدار { $change } في آخر { $count } لغز. عدد الحركات في ألغازك الآن: { $length }.
        [one] تغيّر تصنيفك بمقدار { $change } في لغزك الأول. عدد الحركات في ألغازك الآن: { $length }.
        [two] تغيّر تصنيفك بمقدار { $change } في آخر لغزين. عدد الحركات في ألغازك الآن: { $length }.
        [few] تغيّر تصنيفك بمقدار { $change } في آخر { $count } ألغاز. عدد الحركات في ألغازك الآن: { $length }.
        [many] تغيّر تصنيفك بمقدار { $change } في آخر { $count } لغزًا. عدد الحركات في ألغازك الآن: { $length }.
       *[other] تغيّر تصنيفك بمقدار { $change } في آخر { $count } لغز. عدد الحركات في ألغازك الآن: { $length }.
    }
puzzles-rating = التصنيف
puzzles-best-rating = أعلى تصنيف
puzzles-solved = حُلّت بلا مساعدة
puzzles-solved-lately = من آخر عشرة
puzzles-mistakes-due = للتدرب
puzzles-mistakes-mended = صُحّحت

## Pause

paused = الجولة متوقفة مؤقتًا.
key-pause = إيقاف مؤقت
page-pause = إيقاف مؤقت

## Someone to beat

par-pending = المدرب يلعب الأوراق نفسها، دون اختلاس النظر…
par-only-you-won = تغلبت على المدرب، إذ لم يستطع الفوز بهذه الأوراق دون اختلاس النظر.
par-beaten = تغلبت على المدرب. الحركات الفعلية: { $count } لك مقابل { $par } له.
par-matched = تعادلت مع المدرب. الحركات الفعلية: { $par } لكل منكما.
par-both-won = دون حساب الحركات التلقائية: { $count } لك، و{ $par } للمدرب الذي لا يختلس النظر أبدًا.
par-coach-won =
    { $par ->
        [zero] فاز المدرب بهذه الأوراق دون اختلاس النظر، في { $par } حركة فعلية.
        [one] فاز المدرب بهذه الأوراق دون اختلاس النظر، في حركة فعلية واحدة.
        [two] فاز المدرب بهذه الأوراق دون اختلاس النظر، في حركتين فعليتين.
        [few] فاز المدرب بهذه الأوراق دون اختلاس النظر، في { $par } حركات فعلية.
        [many] فاز المدرب بهذه الأوراق دون اختلاس النظر، في { $par } حركة فعلية.
       *[other] فاز المدرب بهذه الأوراق دون اختلاس النظر، في { $par } حركة فعلية.
    }
par-coach-lost = لم يستطع المدرب الفوز بهذه الأوراق دون اختلاس النظر.
par-both-lost = لم يستطع المدرب أيضًا الفوز بهذه الأوراق.
offer-challenge = تحدي صديق
offer-compare = مقارنة
challenge-heading = سوليتير يوكون، { $title }.
challenge-friend = صديقك
challenge-you = أنت
challenge-won =
    { $count ->
        [zero] نتيجة { $name }: فوز بهذه الأوراق في { $count } حركة فعلية خلال { $time }.
        [one] نتيجة { $name }: فوز بهذه الأوراق في حركة فعلية واحدة خلال { $time }.
        [two] نتيجة { $name }: فوز بهذه الأوراق في حركتين فعليتين خلال { $time }.
        [few] نتيجة { $name }: فوز بهذه الأوراق في { $count } حركات فعلية خلال { $time }.
        [many] نتيجة { $name }: فوز بهذه الأوراق في { $count } حركة فعلية خلال { $time }.
       *[other] نتيجة { $name }: فوز بهذه الأوراق في { $count } حركة فعلية خلال { $time }.
    }
challenge-lost =
    { $count ->
        [0] نتيجة { $name }: كشف كل الأوراق، لكن دون فوز.
        [one] نتيجة { $name }: خسارة بهذه الأوراق، وبقيت ورقة مقلوبة واحدة.
        [two] نتيجة { $name }: خسارة بهذه الأوراق، وبقيت ورقتان مقلوبتان.
        [few] نتيجة { $name }: خسارة بهذه الأوراق، وبقيت { $count } أوراق مقلوبة.
        [many] نتيجة { $name }: خسارة بهذه الأوراق، وبقيت { $count } ورقة مقلوبة.
       *[other] نتيجة { $name }: خسارة بهذه الأوراق، وبقيت { $count } ورقة مقلوبة.
    }
challenge-helped = كان ذلك بمساعدة.
challenge-replay = لم تكن تلك المحاولة الأولى.
challenge-dare = هل بإمكانك تحقيق نتيجة أفضل؟
challenge-badge = الحركات الفعلية: الهدف أقل من { $count }
challenge-badge-lost = نتيجة منافسك: المقلوبة { $count }
challenge-waits = ستظهر الجولتان معًا حين تنتهي جولتك.
challenge-you-win = فزت بالتحدي.
challenge-friend-wins = الفوز بالتحدي من نصيب { $name }.
challenge-draw = انتهى التحدي بالتعادل.
challenge-you-chose = كانت اختياراتك أفضل.
challenge-friend-chose = كانت اختيارات { $name } أفضل.
challenge-chose-alike = كانت اختياراتكما متقاربة في الجودة.
challenge-you-luckier = كان حظك أوفر.
challenge-friend-luckier = كان حظ { $name } أوفر.
challenge-luck-alike = كان حظكما متقاربًا.
challenge-parted = افترقت جولتاكما عند الحركة { $number }. حركتك: { $ours }. وحركة { $name }: { $theirs }.
challenge-same-moves = لعبتما الحركات نفسها.
challenge-one-stopped = لعبتما الحركات نفسها حتى توقف أحدكما.
challenge-row-result = النتيجة
challenge-row-moves = الحركات الفعلية
challenge-row-time = الوقت
challenge-row-accuracy = الدقة
challenge-row-help = المساعدة
challenge-result-won = فوز
# Checked.
challenge-result-lost = خسارة: المقلوبة { $count }، وفي الأساس { $home }
challenge-aid-help = نعم
challenge-aid-replay = محاولة سابقة
challenge-aid-undo = التراجع فقط
challenge-aid-none = لا
challenge-name = اسمك، إن شئت
challenge-note = تصل إلى صديقك الأوراق نفسها ونتيجتك، دون حركاتك. لا تشمل الحركات الفعلية ما ينتقل إلى الأساس تلقائيًا ولا «إكمال».
challenge-title = التحدي
challenge-send-back = الرد بنتيجتك
not-finished = لم تنتهِ هذه الجولة بعد. يلزم الفوز بها أو الاستسلام أولًا.
cannot-challenge = لا يصلح للتحدي درس أو لغز أو طاولة فيها أوراق مجهولة.
not-challenged = لم يتحدَّك أحد في هذه الجولة.
own-challenge = هذا التحدي منك أنت. يمكنك إرسال الرابط إلى صديق.
cannot-hand-over = لا يمكن استئناف درس أو لغز على جهاز آخر.
too-long-for-a-link = هذه الجولة أطول من أن يسعها رابط. يمكنك حفظها في ملف.
bad-link = هذا الرابط مبتور أو تالف، فلم يُفتح شيء. يُرجى طلبه من جديد ونسخه كاملًا.
later-link = هذا الرابط من إصدار أحدث من يوكون. يُرجى التحديث ثم فتحه من جديد.
key-copy-challenge = نسخ التحدي
screen-challenge-prints = للعب تحدي صديق، يكفي لصقه على الطاولة. والأمر «yukon challenge» يطبع تحديك.
page-challenge = تحدي صديق
page-challenge-link = الرابط للإرسال
page-challenge-chart = الأوراق المقلوبة الباقية، حركة بحركة
page-newcomer = أول مرة مع يوكون؟ هذه الجولة ستنتظرك.
page-hand-over = الاستئناف على جهاز آخر
page-hand-over-note = يكفي توجيه كاميرا جهازك الآخر إلى هذا الرمز، أو فتح الرابط عليه. الجولة واحدة على الجهازين، وتُحسب مرة واحدة. ويمكنك إرجاعها بالطريقة نفسها.
page-hand-over-link = رابط لأجهزتك
page-hand-over-code = رمز QR للرابط

## The rules

rules-title = القواعد
rules-goal = الهدف نقل الأوراق الـ52 كلها إلى الأساس: لكل نوع كومة أساس، تبدأ بالآس وتنتهي بالملك. لا تنتقل إلى الأساس إلا ورقة غير مغطاة، ولا تعود منه أبدًا.
rules-building = توضع الورقة على ورقة غير مغطاة أعلى منها برتبة ومن اللون الآخر: 8 حمراء على 9 سوداء.
rules-building-russian = لا توضع الورقة إلا على ورقة غير مغطاة من نوعها أعلى منها برتبة: 8♥ على 9♥.
rules-building-alaska = توضع الورقة على ورقة غير مغطاة من نوعها أعلى أو أدنى منها برتبة: 8♥ على 9♥ أو على 7♥. يجوز وضع الملك على ملكته، والورقة 2 على الآس من نوعها، ولا يجوز وضع ملك على آس ولا آس على ملك.
rules-any-card = يمكن نقل أي ورقة مكشوفة مهما كانت عميقة. وتنتقل معها الأوراق التي فوقها، مرتبةً كانت أم لا.
rules-turning = تنكشف الورقة المقلوبة حين لا يبقى فوقها شيء. والآس غير المغطى ينتقل إلى الأساس فورًا.
rules-turning-alaska = تنكشف الورقة المقلوبة حين لا يبقى فوقها شيء. أما الآس فينتظر منك نقله إلى الأساس، إذ قد تحتاج إليه الورقة 2 من نوعه أولًا.
rules-kings = العمود الفارغ لا يقبل إلا ملكًا، مع ما فوقه من أوراق. ولا توجد كومة سحب.
in-short-yukon = ترتيب تنازلي بألوان متناوبة.
in-short-russian = ترتيب تنازلي من النوع نفسه.
in-short-alaska = صعودًا أو نزولًا من النوع نفسه. نقل الآس إلى الأساس عليك.

## The course

course-title = الدروس
course-intro = دروس قصيرة على الأوراق. جولتك ستنتظرك، ولا يدخل شيء هنا في إحصاءاتك.
course-complete = أكملت كل الدروس. يمكنك تكرار أي منها.
course-done = مكتمل
title-lesson = { $title } ({ $number } من { $count })
no-such-lesson = لا يوجد درس «{ $text }». المطلوب رقمه أو أحد هذه الأسماء: { $names }.
learn-title-building = نقل الأوراق
learn-title-kings = الملوك والأساس
learn-title-backwards = التفكير من النهاية
learn-title-purpose = لكل حركة هدف
learn-title-plan = النظر أبعد
learn-title-deepest = الكومة الأعمق أولًا
learn-title-rival = أي الورقتين أحوج؟
learn-title-home = لا عجلة إلى الأساس
learn-title-column = العمود يمكنه الانتظار
learn-building = توضع الورقة على ورقة أعلى منها برتبة ومن اللون الآخر، وينتقل معها ما فوقها.
learn-building-russian = لا توضع الورقة إلا على ورقة من نوعها أعلى منها برتبة، وينتقل معها ما فوقها.
learn-building-alaska = توضع الورقة على ورقة من نوعها أعلى أو أدنى منها برتبة، وينتقل معها ما فوقها.
learn-building-1 = توضع الورقة على ورقة أعلى منها برتبة ومن اللون الآخر. لننقل { $card } إلى { $target }.
learn-building-1-russian = في الروسية لا توضع الورقة إلا على ورقة من نوعها أعلى منها برتبة. لننقل { $card } إلى { $target }.
learn-building-1-alaska = في ألاسكا توضع الورقة على ورقة من نوعها أعلى أو أدنى منها برتبة. لننقل { $card } إلى { $target }.
learn-building-2 = هدفك كشف الأوراق المقلوبة. أين الحركة؟ رتبة أعلى، واللون الآخر.
learn-building-2-russian = هدفك كشف الأوراق المقلوبة. أين الحركة؟ رتبة أعلى، والنوع نفسه.
learn-building-2-alaska = هدفك كشف الأوراق المقلوبة. أين الحركة؟ هذه المرة إلى ورقة أدنى.
learn-building-3 = يمكن نقل أي ورقة مكشوفة، حتى المدفونة، وينتقل معها ما فوقها. لننقل { $card }.
learn-kings = العمود الفارغ لا يقبل إلا ملكًا. ويتحقق الفوز بنقل كل نوع إلى أساسه، من الآس إلى الملك.
learn-kings-1 = العمود الفارغ لا يقبل إلا ملكًا. لننقل { $card } إليه.
learn-kings-2 = يتحقق الفوز بنقل كل نوع إلى أساسه، من الآس إلى الملك. جاء دور { $card }: لننقلها إلى الأساس.
learn-kings-2-alaska = يتحقق الفوز بنقل كل نوع إلى أساسه، من الآس إلى الملك. هنا حتى الآس ينتظرك. لننقل { $card } إلى الأساس.
learn-kings-3 = هنا تنكشف ورقة بحركتين. وكلما خفيت عليك الطريقة، يمكنك طلب تلميح.
learn-backwards = لنختر ورقة تقع فوق ورقة مقلوبة. إلى أين يمكن نقلها، وما الذي يجب نقله قبلها؟
learn-purpose = إن لم تساعد الحركة على كشف ورقة، فالأفضل تأجيلها. قد تكون ورقة أخرى أحوج إلى ذلك المكان.
learn-plan = أقرب ورقة مقلوبة ليست دائمًا الأفضل. لنبحث عن طريق أطول يترك لك فرصًا أكثر.
learn-plan-russian = لننتبه لما ينتقل مع الورقة. إن اجتمعت ورقة في عمود واحد مع الورقة التي تحتاج إليها، فقد لا تصل إليها أبدًا.
learn-plan-alaska = أقصر الطرق كثيرًا ما يكون خاطئًا. للورقة مكانان في نوعها، وقد تفقدهما معًا.
learn-deepest = حين يكون لك الخيار، فالأولوية للعمود الذي فيه أوراق مقلوبة أكثر.
learn-rival = الأوراق المتساوية في الرتبة واللون تريد الأماكن نفسها، حتى المقلوبة منها. قبل أخذ مكان، لنسأل: أي الورقتين أحوج إليه؟
learn-home = الورقة التي انتقلت إلى الأساس لا تستقبل غيرها. الأفضل إبقاؤها ما دامت ورقة أدنى قد تحتاج إليها.
learn-home-alaska = الورقة التي انتقلت إلى الأساس لا تستقبل غيرها. الأفضل إبقاؤها ما دامت التالية من نوعها قد تحتاج إليها.
learn-column = لا ننقل ملكًا إلى عمود فارغ إلا ضمن خطة. قد يكون ملك آخر أحوج إليه.
learn-choose = ما أفضل حركة؟
learn-turned = نعم! كشفت ورقة.
learn-right = نعم!
learn-whole-plan = الخطة كاملة: { $steps }.
learn-avoided =
    { $count ->
        [zero] أما { $step } فكان سيكلّف نحو { $count } انتصار من كل 100.
        [one] أما { $step } فكان سيكلّف فوزًا واحدًا تقريبًا من كل 100.
        [two] أما { $step } فكان سيكلّف فوزين تقريبًا من كل 100.
        [few] أما { $step } فكان سيكلّف نحو { $count } انتصارات من كل 100.
        [many] أما { $step } فكان سيكلّف نحو { $count } انتصارًا من كل 100.
       *[other] أما { $step } فكان سيكلّف نحو { $count } انتصار من كل 100.
    }
learn-ready = هذا كل ما يلزمك للعب. بقية الدروس تزيد فرصك في الفوز.
learn-guard = كان هذا آخر درس. هل أنبّهك لإعادة التفكير قبل أي خطأ فادح؟
learn-guard-on = كان هذا آخر درس. سأنبّهك لإعادة التفكير قبل أي خطأ فادح.
offer-next = التالي
offer-next-lesson = الدرس التالي
offer-skip-lesson = تخطي الدرس
offer-play-a-game = لعب جولة
offer-course = الدروس
offer-second-thought = نعم، من فضلك

## A second thought

# Checked.
second-thought-means = لا أنظر إلا إلى الأوراق المكشوفة. ولا يُحسب الفوز «بمساعدة» إلا إذا نبّهتك.
second-thought = هل نمضي حقًا في { $step }؟
ahead-loses = هذا يضيّع الجولة.
ahead-last-place = هذا يحرم { $card } من آخر مكان متاح لها.
ahead-other-king = قد تحتاج { $card } إلى ذلك العمود.
ahead-same-column = هذا يترك { $card } في عمود واحد مع { $target } التي تحتاج إليها.
ahead-dig = لننظر إلى العمود { $column } أولًا.
ahead-aimless = هذا لا يساعد على كشف ورقة.
offer-play-anyway = تنفيذ رغم ذلك

## Skill, and what to work on

skill = يُتوقع لك الفوز بنحو { $count } من كل 100 توزيعة عشوائية. ويفوز المدرب في { $coach }.
skill-margin =
    { $count ->
        [zero] الأرجح أن مستواك بين { $low } و{ $high }، بحسب اختياراتك في آخر { $count } جولة.
        [one] الأرجح أن مستواك بين { $low } و{ $high }، بحسب اختياراتك في آخر جولة.
        [two] الأرجح أن مستواك بين { $low } و{ $high }، بحسب اختياراتك في آخر جولتين.
        [few] الأرجح أن مستواك بين { $low } و{ $high }، بحسب اختياراتك في آخر { $count } جولات.
        [many] الأرجح أن مستواك بين { $low } و{ $high }، بحسب اختياراتك في آخر { $count } جولة.
       *[other] الأرجح أن مستواك بين { $low } و{ $high }، بحسب اختياراتك في آخر { $count } جولة.
    }
skill-rising =
    { $count ->
        [zero] مستواك يتحسن: من { $before } إلى { $now } في آخر { $count } جولة.
        [one] مستواك يتحسن: من { $before } إلى { $now } في آخر جولة.
        [two] مستواك يتحسن: من { $before } إلى { $now } في آخر جولتين.
        [few] مستواك يتحسن: من { $before } إلى { $now } في آخر { $count } جولات.
        [many] مستواك يتحسن: من { $before } إلى { $now } في آخر { $count } جولة.
       *[other] مستواك يتحسن: من { $before } إلى { $now } في آخر { $count } جولة.
    }
skill-falling =
    { $count ->
        [zero] انخفض مستواك من { $before } إلى { $now } في آخر { $count } جولة.
        [one] انخفض مستواك من { $before } إلى { $now } في آخر جولة.
        [two] انخفض مستواك من { $before } إلى { $now } في آخر جولتين.
        [few] انخفض مستواك من { $before } إلى { $now } في آخر { $count } جولات.
        [many] انخفض مستواك من { $before } إلى { $now } في آخر { $count } جولة.
       *[other] انخفض مستواك من { $before } إلى { $now } في آخر { $count } جولة.
    }
skill-steady =
    { $count ->
        [zero] لم يتغير مستواك بوضوح في آخر { $count } جولة.
        [one] لم يتغير مستواك بوضوح في آخر جولة.
        [two] لم يتغير مستواك بوضوح في آخر جولتين.
        [few] لم يتغير مستواك بوضوح في آخر { $count } جولات.
        [many] لم يتغير مستواك بوضوح في آخر { $count } جولة.
       *[other] لم يتغير مستواك بوضوح في آخر { $count } جولة.
    }
skill-to-come =
    { $count ->
        [zero] بعد { $count } جولة أخرى سيظهر مستواك هنا، بعيدًا عن أثر الحظ.
        [one] بعد جولة أخرى سيظهر مستواك هنا، بعيدًا عن أثر الحظ.
        [two] بعد جولتين أخريين سيظهر مستواك هنا، بعيدًا عن أثر الحظ.
        [few] بعد { $count } جولات أخرى سيظهر مستواك هنا، بعيدًا عن أثر الحظ.
        [many] بعد { $count } جولة أخرى سيظهر مستواك هنا، بعيدًا عن أثر الحظ.
       *[other] بعد { $count } جولة أخرى سيظهر مستواك هنا، بعيدًا عن أثر الحظ.
    }
focus-purpose = كثيرًا ما لعبت حركات يمكن تأجيلها.
focus-plan = كثيرًا ما لعبت بلا خطة حين تعذّر كشف ورقة فورًا.
focus-deepest = كثيرًا ما بدأت بكومة قليلة العمق وأمامك كومة أعمق.
focus-rival = كثيرًا ما أخذت آخر 9 سوداء، أو ما يشبهها، من ورقة أحوج إليها.
focus-home = كثيرًا ما نقلت ورقة إلى الأساس وغيرها ما زال يحتاج إليها.
focus-column = كثيرًا ما ملأت عمودًا فارغًا قبل الأوان.
focus-cost =
    { $count ->
        [0] كلّفك ذلك حتى الآن أقل من فوز واحد في آخر { $games } من جولاتك.
        [one] كلّفك ذلك فوزًا واحدًا تقريبًا في آخر { $games } من جولاتك.
        [two] كلّفك ذلك فوزين تقريبًا في آخر { $games } من جولاتك.
        [few] كلّفك ذلك نحو { $count } انتصارات في آخر { $games } من جولاتك.
        [many] كلّفك ذلك نحو { $count } انتصارًا في آخر { $games } من جولاتك.
       *[other] كلّفك ذلك نحو { $count } انتصار في آخر { $games } من جولاتك.
    }
focus-luck =
    { $count ->
        [0] ولم يكلّفك الحظ شيئًا.
        [one] وكلّفك الحظ فوزًا واحدًا.
        [two] وكلّفك الحظ فوزين.
        [few] وكلّفك الحظ { $count } انتصارات.
        [many] وكلّفك الحظ { $count } انتصارًا.
       *[other] وكلّفك الحظ { $count } انتصار.
    }
focus-better = تدرّبك على «{ $title }» يؤتي ثماره. الهفوات في عشر جولات: { $before } قبله، و{ $now } بعده.
focus-no-better = لم يظهر بعد أثر تدرّبك على «{ $title }». الهفوات في عشر جولات: { $before } قبله، و{ $now } بعده.
offer-drill = التدرب على هذا
stats-drill = للتدرب عليه: yukon play drill:{ $name }
plain-drill = للتدرب عليه، يمكنك كتابة drill { $name }.
plain-course = يمكنك كتابة learn للمتابعة، أو learn ورقم درس للانتقال إليه.

## Settings

settings-title = الإعدادات
setting-auto_home = نقل الأوراق الآمنة إلى الأساس
setting-winnable_only = توزيعات قابلة للفوز فقط
setting-fair = توزيعات عادلة فقط
# Checked.
fair-means = التوزيعة العادلة يكفي للفوز بها اللعب الجيد بحسب الأوراق المكشوفة: التلميحات تفوز بها دائمًا، أما الحركات الجيدة الأخرى فقد تخسر أحيانًا.
setting-difficulty = الصعوبة
setting-rules = اللعبة
setting-live_verdict = إظهار إمكانية الفوز (يُحسب مساعدة)
setting-second_thought = تنبيهي قبل أي خطأ فادح
setting-language = اللغة
setting-english_letters = الأحرف A, J, Q وK على الأوراق
setting-theme = السمة
setting-four_colour = أوراق بأربعة ألوان
setting-animations = المؤثرات الحركية
setting-ascii = رموز بسيطة فقط (ASCII)
setting-large_marks = كلمات وأوراق أكبر
setting-left_handed = تخطيط لليد اليسرى
setting-mark_movable = تمييز الأوراق القابلة للنقل
setting-sounds = الأصوات
setting-haptics = الاهتزاز
setting-hide_clock = إخفاء الساعة
setting-back = ظهر الأوراق
setting-felt = غطاء الطاولة
value-on = تشغيل
value-off = إيقاف
value-any = أي مستوى
value-yukon = يوكون
value-russian = الروسية
value-alaska = ألاسكا
value-easy = سهلة
value-medium = متوسطة
value-hard = صعبة
value-auto = تلقائية
value-dark = داكنة
value-light = فاتحة
value-mountains = جبال
value-aurora = شفق قطبي
value-lattice = شبكة
value-plain = بلا نقش
value-green = أخضر
value-blue = أزرق
value-wine = عنابي
value-slate = رمادي

## Statistics

stats-title = الإحصاءات
stats-played = الجولات
stats-won = الانتصارات
stats-won-without-help = فوز بلا مساعدة
stats-won-with-help = فوز بمساعدة
stats-lost = الخسائر
stats-streak = السلسلة الحالية
stats-best-streak = أطول سلسلة
stats-best-time = أفضل وقت
stats-fewest-moves = أقل عدد حركات
stats-win-rate = نسبة الفوز
stats-unfinished = غير مكتملة
stats-best-time-without-help = أفضل وقت بلا مساعدة
stats-fewest-moves-without-help = أقل عدد حركات بلا مساعدة
stats-played-elsewhere = جولات في برامج أخرى
stats-won-without-undo = فوز بلا تراجع
stats-accuracy = الدقة
stats-won-easy = فوز بتوزيعات سهلة
stats-won-medium = فوز بتوزيعات متوسطة
stats-won-hard = فوز بتوزيعات صعبة
won-of-played = { $won } من { $played }
accuracy = الدقة { $accuracy }
stats-tally = فزت في { $won } من { $played }. السلسلة: { $streak }.
stats-new-best-time = هذا أفضل وقت لك.
percent = { $share }%
stats-played-in-kpat = جولات في KPat
stats-headline =
    { $played ->
        [zero] فزت في { $won } من أصل { $played } جولة.
        [one] فزت في { $won } من أصل جولة واحدة.
        [two] فزت في { $won } من أصل جولتين.
        [few] فزت في { $won } من أصل { $played } جولات.
        [many] فزت في { $won } من أصل { $played } جولة.
       *[other] فزت في { $won } من أصل { $played } جولة.
    }
stats-trend =
    { $games ->
        [zero] فزت في { $won } من آخر { $games } جولة، مقابل { $before } من { $games } قبل ذلك.
        [one] فزت في { $won } من آخر جولة، مقابل { $before } من { $games } قبل ذلك.
        [two] فزت في { $won } من آخر جولتين، مقابل { $before } من { $games } قبل ذلك.
        [few] فزت في { $won } من آخر { $games } جولات، مقابل { $before } من { $games } قبل ذلك.
        [many] فزت في { $won } من آخر { $games } جولة، مقابل { $before } من { $games } قبل ذلك.
       *[other] فزت في { $won } من آخر { $games } جولة، مقابل { $before } من { $games } قبل ذلك.
    }
stats-empty = لا جولات مكتملة بعد.
stats-other-games = لعبت أيضًا: { $games }. لعرضها: yukon stats --rules { $example }
stats-period =
    { $count ->
        [zero] الجولات في كل { $count } يوم
        [one] الجولات في كل يوم
        [two] الجولات في كل يومين
        [few] الجولات في كل { $count } أيام
        [many] الجولات في كل { $count } يومًا
       *[other] الجولات في كل { $count } يوم
    }
history-title = الجولات الماضية
result-won = فوز
result-lost = خسارة
result-unfinished = غير مكتملة
stats-in-period = ابتداءً من { $date }: فزت في { $won } من { $played }، منها { $helped } بمساعدة.

## The command line

cannot-open = تعذّرت قراءة { $place }: { $cause }.
change-not-saved = تعذّر حفظ التغيير.
give-up-which = لا يمكنك الاستسلام إلا في جولاتك: الحالية، أو past:N من «yukon history».
unfinished-none = ليست لديك جولات غير مكتملة.
needs-terminal = اللعب بملء الشاشة يحتاج إلى طرفية. للأنابيب وقارئات الشاشة: yukon play --plain
survey-counts = التوزيعات: { $deals }. فوز: { $won }. خسارة: { $lost }. مجهولة: { $unknown }.
survey-share = نسبة الفوز: { $share }% (فترة الثقة 95%: من { $low }% إلى { $high }%).
survey-proofs = أحكام ببرهان مدقَّق: { $certified }. براهين مرفوضة: { $uncertified }.
survey-uncertified = رُفض برهان التوزيعة { $deal }، فيُعد حكمها مجهولًا.
proof-holds = { $name } { $verdict }: البرهان صحيح.
proof-none = الحكم مجهول، فلم يُكتب برهان. يمكنك زيادة قيمة --nodes أو --memory.
proof-cannot-write = تعذّرت كتابة { $place }: { $cause }.
proof-would-replace-game = الملف { $place } هو الجولة نفسها. يُرجى اختيار ملف آخر للبرهان.
proof-too-large = الحجم يتجاوز { $megabytes } ميغابايت، وهو الحد الأقصى للبرهان.
proof-not-a-proof = هذا ليس برهانًا. لكتابة برهان: yukon solve GAME --proof FILE
proof-unsupported = هذا البرهان بصيغة أحدث، أو لقواعد أخرى.
proof-other-game = هذا البرهان للعبة { $theirs }، لكن اللعبة هي { $ours }.
proof-cut = البرهان مبتور: سطره الأخير ليس «End».
proof-other-position = هذا البرهان لوضع آخر.
proof-unreadable = تعذّرت قراءة السطر { $line } من البرهان.
proof-illegal-move = الحركة في السطر { $line } من البرهان مخالفة للقواعد.
proof-does-not-follow = الادعاء في السطر { $line } من البرهان لا ينتج عما قبله.
proof-no-conclusion = يتوقف البرهان قبل الوصول إلى حكمه.
typed-no-lines = لم تُلعب أي حركة بعد.

## The plain dialogue

plain-welcome = يمكنك كتابة حركة مثل 8h 9s، أو help للتعليمات. يُقرأ كل عمود بدءًا من أعمق ورقة.
plain-help =
    للنقل: 8h 9s يضع 8 كبة على 9 بستوني. وkd e ينقل ملكًا إلى عمود فارغ. و2c f ينقل ورقة إلى الأساس. و8h وحدها تنفّذ حركتها الوحيدة. و2 4 ينقل من العمود 2 إلى العمود 4. الكتابة بالأحرف الإنجليزية: j للولد، q للملكة، k للملك، a للآس، ثم c للسباتي، d للديناري، h للكبة، s للبستوني.
    للاطلاع: board للطاولة. رقم من 1 إلى 7 يقرأ ذلك العمود. home للأساس. moves يسرد حركاتك. where 8h يبيّن أين يمكن وضع تلك الورقة. status للحالة. rules للقواعد.
    للعب: undo للتراجع، redo للإعادة، restart للبدء من جديد، finish للإكمال، pause للإيقاف المؤقت، quit للخروج. كل حركة تُحفظ. lines يسرد محاولاتك السابقة.
    مع صديق: challenge ثم اسمك يحوّل جولة منتهية إلى نص للإرسال. للعب تحدٍّ يكفي لصقه، وبعد لعبه compare للمقارنة.
    للاستسلام في هذه الجولة: new أو deal 172 أو yukon أو russian أو alaska، أو give up فقط. لتركها إلى وقت لاحق: daily أو paste. يعيدك back إلى جولتك السابقة، ويسرد unfinished البقية.
    للنصح بحسب الأوراق المكشوفة: nudge يشير إلى الموضع، وhint يعطي الحركة، وplan كل خطواتها. وplay ينفّذها.
    للتعلم: learn يتابع الدروس، وlessons يسردها.
    هذه الأوامر تختلس النظر إلى الأوراق المخفية، لذا سيُحسب الفوز «بمساعدة»: verdict يخبرك هل ما زال الفوز ممكنًا، وwhy لماذا لم يعد ممكنًا. rewind يعيدك إلى حيث كان ممكنًا. solution يعرض طريقة للفوز. review يجد الحركة الخاسرة.
    بعد المراجعة: try للمحاولة، watch للمشاهدة، moments للحظات، accuracy للدقة، undone للمحاولات التي تراجعت عنها، reason للسبب، وكذلك at 5 وfrom 5 وface up.
    للغز يترك هذه الجولة كما هي: puzzle أو puzzle 17 أو puzzle mine. ويقرأ puzzles تقدمك.
    على طاولة حقيقية: paste يأخذ أوراقها، ويسألك عن كل ورقة تنكشف. correct أو correct 7h يصحح ورقة خاطئة. coach يعطي تلميحًا بعد كل حركة، حتى كتابة coach off.
    أيضًا: stats وcalendar وshare وhistory وrecord وsettings. لتغيير إعداد: set difficulty easy.
plain-puzzles = يمكنك كتابة puzzle للغز التالي، أو puzzle 17 للغز بعينه، أو puzzle mine لأحد أخطائك.
plain-unknown = النص «{ $text }» ليس حركة ولا أمرًا. لعرض القائمة: help.
plain-home = في الأساس: { $cards }.
plain-not-offered = هذا غير ممكن الآن. لعرض القائمة: help.
plain-nothing-home = لا أوراق في الأساس.
plain-column =
    { $count ->
        [0] العمود { $column }: { $cards }.
        [one] العمود { $column }: ورقة مقلوبة واحدة، ثم { $cards }.
        [two] العمود { $column }: ورقتان مقلوبتان، ثم { $cards }.
        [few] العمود { $column }: { $count } أوراق مقلوبة، ثم { $cards }.
        [many] العمود { $column }: { $count } ورقة مقلوبة، ثم { $cards }.
       *[other] العمود { $column }: { $count } ورقة مقلوبة، ثم { $cards }.
    }
plain-empty-column = العمود { $column }: فارغ.
plain-move-count =
    { $count ->
        [0] ليست لديك أي حركة.
        [one] لديك حركة واحدة.
        [two] لديك حركتان.
        [few] لديك { $count } حركات.
        [many] لديك { $count } حركة.
       *[other] لديك { $count } حركة.
    }
plain-status = { $title }. الحركات: { $count }. الوقت: { $time }.
plain-mark = على هذه الجولة علامة: { $mark }.
plain-offers =
    { $count ->
        [0] يمكنك كتابة { $last }.
       *[other] يمكنك كتابة { $others } أو { $last }.
    }
plain-no-hint = لا يوجد تلميح لتنفيذه. لطلب تلميح: hint.
plain-confirm = الاستسلام في هذه الجولة؟ ستُحسب خسارة، إلا إذا عدت إليها وفزت. الجواب: yes أو no.
plain-kept = جولتك مستمرة.
plain-name-the-card = يُرجى كتابة الورقة، مثل 7h، أو which لعرض الأوراق المحتملة، أو cancel للإلغاء.
plain-not-listed = إن كانت ورقتك تظهر في مكان آخر من الطاولة، فيمكنك كتابة correct.
plain-may-be = قد تكون: { $cards }.
plain-cancelled = لم يتغير شيء.
plain-pasting = يُرجى لصق الجولة، وختمها بسطر فارغ.
plain-showing = للحركة التالية: ضغط Enter أو كتابة next. ولتولّي اللعب: stop.
plain-moments-commands = للانتقال إلى لحظة، يمكنك كتابة moment ورقمها.
plain-undone-commands = لمراجعة محاولة، يمكنك كتابة undone ورقمها. ويعيدك review إلى الجولة بوضعها الحالي.
plain-no-undone = لم يحدث أي تراجع.
plain-no-review = يُرجى كتابة review أولًا.
plain-no-such-row = ليس في المراجعة شيء بهذا الرقم. لعرض القائمتين: moments أو undone.
plain-face-down = الأوراق المقلوبة في العمود { $column }: { $cards }.
plain-none-face-down = لا توجد أوراق مقلوبة.
plain-unknown-card = ورقة مجهولة
plain-history-commands = يمكنك كتابة review أو open، ثم رقم الجولة.
plain-unfinished-commands = يمكنك كتابة continue أو give up، ثم رقم الجولة.
plain-lines-commands = للانتقال إلى نهاية محاولة، يمكنك كتابة line ورقمها.
plain-no-such-line = هذه المحاولة غير موجودة. لعرض القائمة: lines.
plain-more = لقراءة البقية: more.
plain-no-more = لم يبقَ شيء للقراءة.

## The full-screen game

key-undo = تراجع
key-redo = إعادة
key-restart = من البداية
key-lines = المحاولات السابقة
key-lines-short = المحاولات
key-go-to-line = انتقال
key-finish = إكمال
key-hint = تلميح
key-verdict = أما زال الفوز ممكنًا؟
key-verdict-short = فوز ممكن؟
key-rewind = تدارك الخطأ
key-solution = كيف أفوز؟
key-review = مراجعة
key-new = توزيعة جديدة
key-daily = اليومية
key-choose-game = اختيار لعبة
key-next-game = اللعبة التالية
key-go-to = فتح توزيعة
key-last-game = جولتي السابقة
key-unfinished = جولات غير مكتملة
key-help = تعليمات
key-menu = القائمة
key-quit = خروج
key-close = إغلاق
key-choose = اختيار
key-change = تغيير
key-leave = تركها
key-stay = مواصلة اللعب
key-give-up = استسلام
key-deal = توزيع
key-earlier = السابق
key-later = التالي
key-moments = اللحظات
key-play = لعب
key-cancel = إلغاء
key-name-card = هذه الورقة
key-correct = ورقة خاطئة
key-earlier-card = ورقة سابقة
key-not-listed = ورقتي ليست هنا
key-coach = المدرب
key-stop-coach = إيقاف المدرب
screen-welcome = يمكن نقل أي ورقة مكشوفة، وينتقل معها ما فوقها: بالنقر أو السحب، أو بالأسهم، أو بكتابة حركة مثل 8h 9s. المفتاح ! للدروس.
screen-typed-q = للخروج q مرة أخرى، وللملكة c أو d أو h أو s.
screen-thinking = أفكّر...
screen-too-small = النافذة صغيرة جدًا. يحتاج يوكون إلى { $needs }، وحجمها { $has }.
screen-moves = الحركات { $count }
screen-time = الوقت { $time }
screen-time-paused = متوقفة { $time }
screen-setting-bell = جرس عند الحركة الخاطئة أو الفوز
screen-peeks = يختلس النظر إلى الأوراق المخفية
screen-more = المزيد
screen-help-title = طريقة اللعب
screen-help-moving = نقل ورقة
screen-help-mouse = الفأرة: سحب الورقة، أو النقر عليها ثم على مكانها. نقرة واحدة تنفّذ حركتها الوحيدة. النقر الأيمن يبيّن فقط أين يمكن وضعها.
screen-help-arrows = الأسهم: Enter للالتقاط والوضع، وTab يجد ورقة قابلة للنقل.
screen-help-typing = الكتابة: 8h 9s أو kd e (عمود فارغ) أو 2c f (الأساس) أو 8h أو 2 4 (عمودان)، ثم Enter. الأحرف إنجليزية: j q k a للرتب وc d h s للأنواع.
screen-help-marks = العلامات: ● في اليد، ◄ تصلح هنا، ○ تصلح إن تحررت، • جديدة، → قابلة للنقل.
screen-help-advice = النصائح: ▼ الكشف هنا، 2→ الحركة الثانية، ◄2 مكانها، ! انتباه، ↓ مقلوبة.
screen-help-keys = المفاتيح
screen-leave-title = ترك هذه الجولة؟
screen-give-up-title = الاستسلام في هذه الجولة؟
screen-leave = ستُحسب خسارة، إلا إذا عدت إليها وفزت. وتبقى ضمن جولاتك الماضية.
screen-go-to = يمكنك كتابة رقم مثل 172 (كما في KPat)، أو pysol:32001 أو russian:172 أو alaska:172 أو daily:2026-12-25.
screen-which-card = أي ورقة؟
screen-won-title = أحسنت

## The browser game: starting it

page-serving = تبقى اللعبة على ذلك العنوان حتى الضغط على Ctrl-C. كل حركة تُحفظ.
page-no-browser = لم يُفتح أي متصفح. يُرجى فتح العنوان يدويًا.
page-port-taken = المنفذ { $port } مشغول. إن كان يوكون يعمل بالفعل، فيمكنك فتح http://127.0.0.1:{ $port }/ في متصفح. وإلا فالأمر yukon web --port 0 يجد منفذًا شاغرًا.
page-cannot-listen = تعذّر استخدام المنفذ { $port }: { $cause }. يمكنك اختيار غيره بالأمر yukon web --port.
page-no-key = يحتاج هذا المتصفح إلى مفتاح يوكون. يُرجى تشغيل «yukon web»، وفتح العنوان الذي يطبعه كاملًا مع المفتاح.
page-key-not-kept = تعذّر حفظ المفتاح في { $place }: { $cause }. سيختلف العنوان في المرة القادمة.
page-stopped-unsaved = توقف يوكون قبل أن يحفظ حركاتك الأخيرة.
page-server-gone = يوكون لا يستجيب. جولتك محفوظة: يكفي تشغيل «yukon web» من جديد لمواصلة اللعب.
page-engine-failed = حدث خطأ. جولتك محفوظة: يكفي إعادة تحميل الصفحة لمواصلة اللعب.
page-storage-failed = هذا المتصفح لا يحفظ جولاتك: مساحة تخزينه ممتلئة أو معطلة أو لا تستجيب. يمكنك مواصلة اللعب، وحفظ نسخة من «المشاركة والملفات».
page-update-ready = إصدار جديد جاهز. ستبقى جولتك كما هي.
page-update-waits = إصدار جديد جاهز. يمكنك التحديث بعد حفظ حركاتك.
page-storage-later = جولاتك لدى إصدار أحدث من يوكون، فلا يستطيع هذا الإصدار الحفظ. يُرجى حفظ نسخة، ثم إغلاق علامات تبويب يوكون وفتحه من جديد.
page-update = تحديث
page-not-answering = لم يستجب يوكون بعد. سيُنفَّذ ما فعلته حين يستجيب.
page-reload = إعادة التحميل

## The browser game: buttons

page-new = جديدة
page-undo = تراجع
page-redo = إعادة
page-hint = تلميح
page-verdict = فوز ممكن؟
page-menu = القائمة
page-rewind = تدارك الخطأ
page-why = لماذا ضاعت الجولة؟
page-show-me = كيف أفوز؟
page-finish = إكمال
page-restart = من البداية
page-review = مراجعة
page-learn = الدروس
page-puzzles = الألغاز
page-statistics = الإحصاءات
page-lines = المحاولات السابقة
page-unfinished = جولات غير مكتملة
page-share = المشاركة والملفات
page-settings = الإعدادات
page-help = طريقة اللعب
page-this-game = هذه الجولة
page-go-to = انتقال إلى
page-streak = السلسلة: { $count }
page-daily-won = فزت اليوم
page-close = إغلاق
page-dismiss = إخفاء
page-next-move = الحركة التالية
page-previous-move = الحركة السابقة

## The browser game: the table

page-moves = الحركات: { $count }
page-won = لقد فزت
page-thinking = أفكّر…
page-which-card = ما الورقة التي كشفتها؟
page-not-that-card = ليست { $card }؟
page-correct-table = تعديل الطاولة
page-correct = تصحيح ورقة
page-correct-another = أو تصحيح ورقة أخرى
page-coach = تشغيل المدرب
page-stop-coach = إيقاف المدرب
page-edits-wait = إتمام تعديل الطاولة

## The browser game: for screen readers

page-table = طاولة اللعب
page-table-help = الأسهم للتنقل بين الأوراق. Enter ينفّذ أفضل حركة للورقة. مفتاح المسافة يلتقط ورقة. T يقرأ الطاولة. علامة الاستفهام تسرد كل المفاتيح.
page-column =
    { $hidden ->
        [zero] العمود { $column }، بلا أوراق مقلوبة
        [one] العمود { $column }، ورقة مقلوبة واحدة
        [two] العمود { $column }، ورقتان مقلوبتان
        [few] العمود { $column }، { $hidden } أوراق مقلوبة
        [many] العمود { $column }، { $hidden } ورقة مقلوبة
       *[other] العمود { $column }، { $hidden } ورقة مقلوبة
    }
page-column-empty = العمود { $column }، فارغ
page-foundations = أكوام الأساس
page-foundation = الأساس، حتى { $card }
page-foundation-empty = الأساس، في انتظار { $card }
page-card-load =
    { $count ->
        [zero] فوقها { $count } ورقة
        [one] فوقها ورقة واحدة
        [two] فوقها ورقتان
        [few] فوقها { $count } أوراق
        [many] فوقها { $count } ورقة
       *[other] فوقها { $count } ورقة
    }
page-card-uncovered = غير مغطاة
page-card-movable = قابلة للنقل
page-picked-up = التقطت { $card }. يمكنك اختيار عمود، أو F للأساس.
page-no-such-column = الأعمدة من 1 إلى 7. المفتاح F ينقل الورقة إلى الأساس، وEsc يعيدها إلى مكانها.

## The browser game: the lesson

page-lesson-keys = بالمفاتيح: Enter يلعب الورقة المضاءة، والأسهم للتنقل بين الأوراق.
page-lesson = التعلم باللعب

## The browser game: a new game

page-new-game = جولة جديدة
page-leaving-loses = ستُحسب جولتك الحالية خسارة، إلا إذا عدت إليها وفزت.
page-fresh-deal = توزيع
page-daily-deal = توزيعة اليوم
page-from-deal = رقم التوزيعة
page-any-deal = أي توزيعة، أو رقم مثل 172
page-from-elsewhere = من ملف أو نص
page-from-text = نص طاولة أو جولة
page-start = بدء

## The browser game: entering a real table

page-real-table = على طاولة حقيقية
page-editor-how = الرتبة ثم النوع، بدءًا من أعمق ورقة.
page-editor-keys = يمكنك كتابة 8H أو 10S. الأسهم للتنقل، وBackspace للمسح، و+ و- لعدد الأوراق المقلوبة، وEnter للبدء.
page-editor-to-go = الباقي: { $count }
page-editor-whole = الأوراق الـ52 كلها
page-editor-clear = مسح الكل
page-editor-as-it-lies = بوضعها الحالي. يمكنك النقر على أي ورقة.
page-editor-new = طاولة جديدة
page-editor-discard = تجاهل
page-editor-kept = تعديلاتك محفوظة، وتسري عند الضغط على «مواصلة اللعب».
page-editor-play-on = مواصلة اللعب
page-editor-in-play = هذا يبدأ جولة أخرى.
page-editor-erase = مسح
page-editor-rank-first = الرتبة أولًا
page-editor-place = العمود { $column }، الورقة { $number }
page-editor-add = إضافة ورقة إلى العمود { $column }
page-editor-home = ما رتبة الورقة العليا في هذا الأساس؟
page-editor-home-C = أساس السباتي
page-editor-home-D = أساس الديناري
page-editor-home-H = أساس الكبة
page-editor-home-S = أساس البستوني
page-editor-down = مقلوبة
page-editor-down-minus = إنقاص الأوراق المقلوبة في العمود { $column }
page-editor-down-plus = زيادة الأوراق المقلوبة في العمود { $column }
page-editor-up = مكشوفة
page-editor-up-minus = إنقاص الأوراق المكشوفة في العمود { $column }
page-editor-up-plus = زيادة الأوراق المكشوفة في العمود { $column }
page-editor-taken = الورقة { $card } في العمود { $column } بالفعل.
page-editor-at-home = الورقة { $card } في الأساس بالفعل.
page-editor-bring = نقلها إلى هنا
page-editor-doubled = الورقة { $card } في الأساس وفي عمود معًا.
page-editor-too-few = المجموع { $count } من 52 ورقة. يُرجى إدخال البقية، أو التحقق من عدد الأوراق المقلوبة والتي في الأساس.
page-editor-too-many = المجموع { $count }، وفي المجموعة 52 ورقة. يُرجى التحقق من عدد الأوراق المقلوبة في كل عمود.
page-editor-bare = ليس في العمود { $column } ورقة مكشوفة. يُرجى كشف ورقته العليا وإدخالها.
page-editor-ace = الآس في العمود { $column } ينتقل إلى الأساس فورًا. يُرجى وضعه هناك، وإدخال الورقة التي كانت تحته.

## The browser game: links and files

page-links = الروابط
page-files = الملفات
page-link-deal = هذه التوزيعة، من البداية
page-link-game = هذه الجولة، مع حركاتك
page-copy = نسخ
page-send = مشاركة
page-copied = تم النسخ.
page-copy-by-hand = النص محدد وجاهز للنسخ.
page-export = حفظ ملف
page-export-record = سجل الجولة
page-export-board = الطاولة نصًا
page-export-kpat = جولة لبرنامج KPat
page-export-history = كل جولاتي
page-import = استيراد جولات
page-open-file = فتح ملف
page-open-file-note = يمكنك فتح ملف من يوكون أو KPat أو PySolFC، أو إفلاته على الطاولة. قد يحوي جولات أو إحصاءات.
page-file-unreadable = تعذّرت قراءة الملف «{ $name }».

## The browser game: keeping games on a phone

page-may-be-cleared = قد يمسح هذا المتصفح جولاتك إن طال غيابك. الأفضل تثبيت يوكون أو حفظ نسخة.
page-starts-empty = هل لعبت في Safari؟ الجولات التي فيه لا تنتقل إلى هنا تلقائيًا.
page-save-copy = حفظ نسخة
page-install = تثبيت
page-install-why = بعد التثبيت، يُفتح يوكون كأي تطبيق، وتصبح جولاتك أكثر أمانًا بكثير.
page-install-by-menu = يمكنك البحث في قائمة المتصفح عن «تثبيت» أو «إضافة إلى الشاشة الرئيسية». إن لم يوجد أي منهما، فالأفضل حفظ نسخة من حين لآخر.
page-iphone = على iPhone أو iPad
page-iphone-copy = نسخ جولاتك بالزر أدناه، لأن التطبيق يبدأ بلا جولات.
page-iphone-add = الضغط على زر المشاركة في المتصفح، ثم «إضافة إلى الشاشة الرئيسية».
page-iphone-paste = فتح يوكون من الشاشة الرئيسية، ولصق جولاتك في «المشاركة والملفات».
page-copy-games = نسخ جولاتي
page-paste-games = لصق جولاتي
page-paste-note = في Safari: «المشاركة والملفات»، ثم «تثبيت»، ثم «نسخ جولاتي». وبعدها يمكنك لصقها هنا.
page-no-clipboard = لم تعمل الحافظة. يمكنك حفظ ملف بدلًا من ذلك.

## The browser game: settings, statistics and the review

page-settings-play = اللعب
page-game-is-next = تبدأ مع توزيعتك الجديدة التالية.
page-settings-look = المظهر
page-over-time = مع مرور الوقت
page-all-figures = كل الأرقام
page-more-games = عرض المزيد
page-unfinished-note = لا تُحسب أي منها خسارة إلا إذا استسلمت فيها.
page-given-up-note = إن فزت بإحداها، حُسبت لك فوزًا رغم ذلك.
page-give-up-question = هل نحسبها خسارة؟
page-keep-game = إبقاؤها
page-lines-note = عند التراجع ولعب حركة مختلفة، تُحفظ محاولتك السابقة هنا.
page-go-to-line = انتقال

## The browser game: help

page-controls = نقل الأوراق
page-controls-pointer = النقر على ورقة ينفّذ أفضل حركة لها، ويمكنك سحبها. ويمكنك أيضًا الضغط عليها مطولًا أو بالزر الأيمن، ثم النقر على وجهتها.
page-controls-lights = أثناء إمساك ورقة، يبيّن الأخضر أين يمكن وضعها. ويبيّن الأزرق المتقطع ورقة يلزم رفع ما فوقها أولًا.
page-licences = التراخيص
page-keys = المفاتيح
page-keys-review = في المراجعة، السهمان ← و→ للتنقل بين الحركات، وF يكشف أوراق الطاولة.
page-key-arrows = التنقل بين الأوراق
page-key-enter = تنفيذ أفضل حركة للورقة
page-key-space = التقاط ورقة، أو وضعها على هذا العمود
page-key-column = الانتقال إلى عمود، أو وضع الورقة عليه
page-key-home = نقل الورقة إلى الأساس
page-key-escape = إرجاع الورقة إلى مكانها
page-key-read-column = قراءة العمود بقارئ الشاشة
page-key-read-table = قراءة الطاولة بقارئ الشاشة
