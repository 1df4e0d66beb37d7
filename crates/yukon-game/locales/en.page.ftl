
## The browser game: starting it

page-serving = Serving the game at that address until you press Ctrl-C. Every move is saved.
page-no-browser = No browser could be opened. Open the address yourself.
page-port-taken = Port { $port } is taken. If Yukon is running already, open http://127.0.0.1:{ $port }/ in a browser. Otherwise choose another port with --port, or let --port 0 find a free one.
page-cannot-listen = Cannot use port { $port }: { $cause }. Choose another with --port.
page-server-gone = Yukon is not answering. Your game is saved: run "yukon web" again, and play on.
page-engine-failed = Something went wrong. Your game is saved: reload the page to play on.
page-storage-failed = This browser is not saving your games: its storage is full or switched off. You can play on, and keep a copy under Share and files.
page-update-ready = A new version is ready. Your game stays as it is.
page-update = Update

## The browser game: buttons. The first six share a phone's width, so keep them short.

page-new = New
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-verdict = Can I win?
page-menu = Menu
page-rewind = Take me back
page-show-me = Show me a win
page-finish = Finish
page-restart = Restart
page-review = Review
page-statistics = Statistics
page-share = Share and files
page-settings = Settings
page-help = How to play
page-close = Close
page-play-it = Play it
page-pause = Pause
page-go-on = Go on
page-stop = Stop
page-next-move = Next move
page-previous-move = Previous move
page-previous-game = Back to my last game

## The browser game: the table

page-name-daily = Daily, { $date }
page-moves = Moves: { $count }
page-won = You won
page-stuck = There is no way forward.
page-can-finish = The rest is a formality.
page-thinking = Thinking…
page-showing = Move { $number } of { $count }: { $move }
page-verdict-winnable = Winnable
page-verdict-unwinnable = Not winnable
page-verdict-unknown = Undecided
page-which-card = Which card turns up?

## The browser game: for screen readers

page-table = Card table
page-table-help = Arrow keys move between cards. Enter plays a card's best move. Space picks a card up. T reads the table. The question mark lists every key.
page-column = Column { $column }, { $hidden } face down
page-column-empty = Column { $column }, empty
page-foundations = Foundations
page-foundation = Foundation, up to { $card }
page-foundation-empty = Foundation, waiting for { $card }
page-card-load = carrying { $count }
page-card-uncovered = uncovered
page-card-movable = can move
page-picked-up = Picked up { $card }. Choose a column, or F for home.
page-put-down = Put { $card } back.

## The browser game: the lesson

page-lesson-buried = In Yukon any face-up card can move, even a buried one, and all that lies on it comes along. Tap the J♥, or drag it onto the Q♠.
page-lesson-king = The load came too, and a card turned up. That is your aim. Only a King goes in an empty column: move the K♦ there.
page-lesson-home = Each suit goes home in order, from Ace to King. The 9♣ is uncovered now, so send it home.
page-lesson-done = That is Yukon. There is no stock: turn up every card, and send all four suits home.
page-lesson-skip = Skip the lesson
page-lesson-play = Play
page-lesson = Learn by playing

## The browser game: a new game

page-new-game = New game
page-leaving-loses = Leaving this game counts as a loss, unless you come back and win it.
page-fresh-deal = Deal
page-daily-deal = Today's deal
page-from-deal = Deal number
page-from-elsewhere = From a file or text
page-from-text = Board text or a game record
page-start = Start

## The browser game: links and files

page-links = Links
page-link-deal = This deal, from the start
page-link-game = This game, with your moves
page-copy = Copy
page-copied = Copied.
page-copy-by-hand = The link is selected. Copy it from there.
page-export = Save a file
page-export-record = Game record
page-export-board = Board text
page-export-kpat = Game for KPat
page-export-history = All my games
page-import = Bring games in
page-open-file = Open a file
page-open-file-note = A record, a board, all your games, a save from KPat or PySolFC, or KPat's statistics. You can also drop it on the table.
page-file-unreadable = The file "{ $name }" could not be read.

## The browser game: settings, statistics and the review

page-settings-play = Play
page-settings-look = Appearance
page-win-rate = Win rate
page-over-time = Over time
page-more-games = Show more
page-reopen = Continue
page-review-graph = Progress, move by move
page-turning-point = Turning point
page-play-on = Play on from here

## The browser game: help

page-controls = Moving cards
page-controls-pointer = Tap a card for its best move, or drag it. To choose without dragging, press and hold it, or right-click it, and then tap where it should go.
page-controls-lights = While you hold a card, green shows where it can go. A dashed blue edge shows a card that it could lie on, once that is uncovered.
page-keys = Keys
page-key-arrows = Go from card to card
page-key-enter = Play the card's best move
page-key-space = Pick a card up, or put it on this column
page-key-column = Go to a column, or put the card there
page-key-home = Send the card home
page-key-escape = Put the card back
page-key-read-column = Read the column with a screen reader
page-key-read-table = Read the table with a screen reader
