package wording

import "maps"

// These are what support says of itself.
const (
	OffersPerson  Phrase = "OffersPerson"
	OffersRelated Phrase = "OffersRelated"
	DidNotHelp    Phrase = "DidNotHelp"
	KindWord      Phrase = "KindWord"
	FromLesson    Phrase = "FromLesson"
)

// These answer a question from the learner's own record.
const (
	TaskDue          Phrase = "TaskDue"
	TaskDueOnceGiven Phrase = "TaskDueOnceGiven"
	TaskNeverDue     Phrase = "TaskNeverDue"
	NothingDue       Phrase = "NothingDue"
	AnswerWasRight   Phrase = "AnswerWasRight"
	OffersSteps      Phrase = "OffersSteps"
	OffersMentor     Phrase = "OffersMentor"
)

// These are looked for in a question to support, like WantsPerson.
const (
	AsksForDeadline Cue = "AsksForDeadline"
	AsksWhatIsNext  Cue = "AsksWhatIsNext"
	AsksForTheKey   Cue = "AsksForTheKey"
	NamesQuestion   Cue = "NamesQuestion"
	NamesProject    Cue = "NamesProject"
	NamesQuiz       Cue = "NamesQuiz"
	ReportsFault    Cue = "ReportsFault"
	// AboutStudy is tried on one word at a time. A question about the learner's own record has no other words.
	AboutStudy Cue = "AboutStudy"
	// FeelsLost, GivesUp and GoesOn are looked for in a reflection too, once it is put in the same form.
	FeelsLost Cue = "FeelsLost"
	GivesUp   Cue = "GivesUp"
	GoesOn    Cue = "GoesOn"
)

// The cues here replace those of the same names. The stop words are added to the others.
func init() {
	extend := func(l *Language, phrases map[Phrase]string, cues map[Cue][]string, stopWords string, synonyms [][]string) {
		maps.Copy(l.phrases, phrases)
		maps.Copy(l.cues, cues)
		maps.Copy(l.stopWords, setOf(stopWords))
		l.Synonyms = synonyms
	}
	extend(languageOf("en"), englishSupportPhrases, englishSupportCues, englishSupportStopWords, englishSynonyms)
	extend(languageOf("vi"), vietnameseSupportPhrases, vietnameseSupportCues, "", nil)
	extend(languageOf("ru"), russianSupportPhrases, russianSupportCues, "", russianSynonyms)
}

var englishSupportPhrases = map[Phrase]string{
	OffersPerson:  "If this did not help, ask for a person, and a mentor will reply here.",
	OffersRelated: "While you wait, here is the nearest that I found. It may not answer your question.",
	DidNotHelp:    "I am sorry that my answer to “%s” did not help. I have passed it to a mentor, who will reply here.",
	KindWord:      "I am sorry that it feels so hard right now. Many learners feel this way, and it is good that you said so. I have asked a mentor to write to you here.",
	FromLesson:    "The lesson “%s” says:",

	TaskDue:          "“%s” is due by %s.",
	TaskDueOnceGiven: "“%s” gets its deadline when it is given to you.",
	TaskNeverDue:     "“%s” has no deadline.",
	NothingDue:       "No deadline is set for that.",
	AnswerWasRight:   "Your answer to question %d was right.",
	OffersSteps:      "Question %d can be worked through step by step. Ask for a hint on it, and the steps follow the hints.",
	OffersMentor:     "If you would like to go through it step by step, ask for a mentor.",
}

var englishSupportCues = map[Cue][]string{
	WantsPerson: {
		` (talk|speak|chat) (to|with) (a |an |my |the |some )?(real |live |actual )?(mentor|teacher|tutor|instructor|person|someone|somebody|staff|support|you)`,
		` (real|live|actual) person `,
		` (a|real|live|to|with) human `,
		` (need|want|like|call|contact|get me|ask|ask for) (a |my |the )?(mentor|teacher|tutor|instructor|person) `,
		`^ (a )?(mentor|teacher|person|human) (please )?$`,
	},
	AsksWhyItFailed: {
		` why (\S+ )*(fail\S*|(not|t) (\S+ ){0,3}(pass\S*|accepted|right|correct)|rejected|wrong|incorrect|sent back|low) `,
		` (what|whats|where) (\S+ ){0,4}(wrong|mistakes?) `,
		` what (\S+ )*(fix|failed) `,
		` (explain|help (me )?with) question \d`,
	},
	AsksForStatus: {
		` (my|it|i) .*(graded|marked|reviewed|checked) `,
		` my (\S+ )?(grade|mark|score|result)s? `,
		` (grading|marking) status `,
		` status of my `,
		` (graded|marked|checked|reviewed) my `,
		` did (i|my \S+) pass `,
	},
	AsksForDeadline: {` deadlines? `, ` (due|overdue) `, ` (when) (\S+ ){0,2}(have to|must|need to|should) (i )?(submit|hand|finish)`},
	AsksWhatIsNext: {
		` (what|whats|which) (\S+ ){0,5}next `,
		` what (should|do|shall) i (do|study|learn|work on) (now|today) `,
		` where (do|should) i (start|begin) `,
	},
	AsksForTheKey: {
		` (the|right|correct) (answer|option|solution)s? `,
		` (answer|solution|hint)s? (to|for|on) `,
		` (a|any) hints? `,
		` which (option|one) `,
		` (solve|this question) `,
	},
	NamesProject:  {` projects? `},
	NamesQuiz:     {` quiz(zes)? `},
	NamesQuestion: {` (question|q|problem|exercise|number) ?\d{1,3} `},
	ReportsFault: {
		` (not|t|cannot) (\S+ )?(load|open|show|appear|display|save|submit|click|see)\S* `,
		` (broken|frozen|freezes|crash\S*|blank) `,
	},
	AboutStudy: {
		`^(work|homework|code|program|project|quiz|quizzes|test|exam|task|assignment|exercise|essay|submission|attempt|try|answer|question|lesson|course|step|thing|check|solution|problem)s?$`,
		`^(fail|pass|reject|accept|mark|review|check|fix|hand|finish|start|explain|learn)(s|es|ed|ing)?$`,
		`^(grade[sd]?|grading|scores?|results?|status|feedback|wrong|incorrect|right|correct|mistakes?|low|sent|back|submit|submitted|went|keeps?|q\d+)$`,
		`^(deadlines?|due|overdue|date|next|last|latest|current|final|first|yet|already|today|tomorrow|week|soon|must|shall|study|begin|comes?|done|exactly|number|understand)$`,
	},
	FeelsLost: {
		` (i am|i m|im|i feel|feeling|i got|getting|i get) ((so|just|really|very|totally|completely|utterly|hopelessly|quite|still|a bit|a little|kind of|feeling) )*(lost|hopeless|overwhelmed|stupid) `,
		`^ ((so|totally|completely) )?lost $`,
		` (don t|dont|do not|can t|cannot) understand (anything|any of (this|it)|a thing) (at all |anymore |here |in this |and |i |$)`,
		` i understand nothing `,
		` (can t|cant|cannot) (do|take) (this|it) (anymore|any more) `,
		` i hate (this|the) course `,
	},
	GivesUp: {
		` (i|to|just|of|about|like|m|im|am|might|ll|will|should|gonna|wanna) (just )?(give|giving) up (on |now |and |because |this |it |i |$)`,
		`^ giving up `,
		` (quit|quitting|drop|dropping|leave|leaving|abandon) (this|the|my) (whole )?(course|class|studies) (now |and |because |for |this |it |i |$)`,
		` (i|(want|going|ready|about|like|decided) to|just|of|about|like|m|im|am|might|ll|will|gonna|wanna) (quit|quitting) (now |and |because |this is |it s |i |$)`,
		` (i|to|of|about|m|im|am|might|ll|will) (drop|dropping) out `,
	},
	GoesOn: {` (not|never|t|dont|wont|refuse) ((want|going|ready|about|plan|to) )*(give up|giving up|quit|drop|leave)`},
}

const englishSupportStopWords = `
	aren because cant d didn doesn hasn haven he her here him his im isn out over re she since something
	best good those until us very wasn were whats while won wont`

var englishSynonyms = [][]string{
	{"show", "appear", "load", "visible"},
	{"picture", "image", "photo"},
	{"site", "website"},
	{"cost", "price", "fee"},
	{"mentor", "teacher", "tutor", "instructor"},
	{"remove", "delete"},
	{"start", "begin"},
}

var vietnameseSupportPhrases = map[Phrase]string{
	OffersPerson:  "Nếu câu trả lời này chưa giúp được bạn, hãy xin gặp người hướng dẫn, và họ sẽ trả lời tại đây.",
	OffersRelated: "Trong lúc chờ, đây là nội dung gần nhất mà tôi tìm được. Có thể nó chưa trả lời đúng câu hỏi của bạn.",
	DidNotHelp:    "Rất tiếc vì câu trả lời cho “%s” chưa giúp được bạn. Câu hỏi đã được chuyển cho người hướng dẫn, và họ sẽ trả lời tại đây.",
	KindWord:      "Rất tiếc vì lúc này bạn thấy khó khăn như vậy. Nhiều người học cũng từng như thế, và bạn nói ra là rất tốt. Tôi đã nhờ người hướng dẫn nhắn cho bạn tại đây.",
	FromLesson:    "Bài học “%s” có viết:",

	TaskDue:          "Hạn nộp “%s” là %s.",
	TaskDueOnceGiven: "“%s” sẽ có hạn nộp khi được giao cho bạn.",
	TaskNeverDue:     "“%s” không có hạn nộp.",
	NothingDue:       "Phần này không có hạn nộp.",
	AnswerWasRight:   "Bạn đã trả lời đúng câu %d.",
	OffersSteps:      "Câu %d có thể làm theo từng bước. Hãy xin gợi ý ở câu đó, hết gợi ý sẽ đến các bước hướng dẫn.",
	OffersMentor:     "Nếu muốn làm lại từng bước, bạn hãy xin gặp người hướng dẫn.",
}

var vietnameseSupportCues = map[Cue][]string{
	AsksWhyItFailed: {
		` sao (\S+ )*(truot|rot|khong dat|chua dat|sai|bi loi|khong qua|tra lai|diem thap) `,
		` (sai|loi) (o )?(dau|cho nao|gi) `,
		` (can|phai) sua `,
		` giai thich (\S+ ){0,2}cau \d`,
	},
	AsksForDeadline: {` han (nop|chot|cuoi) `, ` (den|het|thoi) han `, ` deadline `, ` (khi nao|bao gio) (\S+ ){0,2}nop `},
	AsksWhatIsNext:  {` (gi|nao) tiep `, ` tiep theo (\S+ ){0,4}(gi|nao) `, ` bat dau tu dau `},
	AsksForTheKey:   {` dap an `, ` loi giai `, ` goi y `, ` cau nay `},
	NamesProject:    {` du an `},
	NamesQuiz:       {` trac nghiem `, ` bai kiem tra `},
	NamesQuestion:   {` cau (hoi )?(so )?\d{1,3} `},
	ReportsFault:    {` khong (tai|mo|hien|luu|nop|bam|thay) `, ` bi (treo|do|hong) `},
	AboutStudy: {
		`^(bai|tap|du|an|code|ma|kiem|tra|thi|cau|loi|so|nop|hoc|khoa|buoc|luan|lan|viec|giai|thich|trac|nghiem)$`,
		`^(tai|truot|rot|dat|sai|qua|lai|diem|thap|sua|cham|xong|ket|trang|thai|tinh|a|may)$`,
		`^(han|chot|cuoi|den|het|thoi|gio|ngay|tiep|theo|bat|bay|vua|nhat)$`,
	},
	FeelsLost: {
		` mat phuong huong `,
		` (thay|bi|dang|rat|qua) (lac loi|lac long|be tac|tuyet vong|duoi qua) `,
		` (khong|chang|cha|ko) hieu (gi|mot chut gi) (ca|het) `,
		` (nan qua|nan lam|chan nan|nan long|nan chi) `,
		` khong theo (kip|noi) `,
	},
	GivesUp: {
		` bo cuoc `,
		` bo (hoc|khoa hoc|khoa nay) `,
		` (thoi hoc|nghi hoc (luon|han)) `,
		` muon (nghi hoc|tu bo) $`,
		` khong muon hoc (nua|tiep) `,
	},
	GoesOn: {` (khong|ko|chua|dung) ((muon|dinh|bao gio|the|he) )?(bo|thoi hoc) `},
}

var russianSupportPhrases = map[Phrase]string{
	OffersPerson:  "Если это не помогло, попросите позвать человека, и наставник ответит здесь.",
	OffersRelated: "А пока вот самое близкое из того, что нашлось. Возможно, это не ответ на ваш вопрос.",
	DidNotHelp:    "Жаль, что ответ на вопрос «%s» не помог. Вопрос передан наставнику, он ответит здесь.",
	KindWord:      "Очень жаль, что вам сейчас так тяжело. Так бывает у многих, и хорошо, что вы об этом сказали. Мы попросили наставника написать вам сюда.",
	FromLesson:    "В уроке «%s» сказано:",

	TaskDue:          "Срок сдачи задания «%s»: %s.",
	TaskDueOnceGiven: "Срок у задания «%s» появится, когда вы его получите.",
	TaskNeverDue:     "У задания «%s» нет срока сдачи.",
	NothingDue:       "Срок сдачи для этого не задан.",
	AnswerWasRight:   "На вопрос %d вы ответили верно.",
	OffersSteps:      "Вопрос %d можно разобрать по шагам. Попросите к нему подсказку, и после подсказок начнутся шаги.",
	OffersMentor:     "Если хотите разобрать его по шагам, попросите позвать наставника.",
}

var russianSupportCues = map[Cue][]string{
	AsksWhyItFailed: {
		` почему (\S+ )*(не (\S+ )?(прош|проход|приня|зач|засчит|сда)|провал|завал|отклон|верну|ошибк|упал|пада|невер|неправил|низк)`,
		` что (\S+ ){0,2}не так `,
		` (где|в чем) (\S+ ){0,2}ошиб`,
		` что (\S+ )?исправить `,
		` объясни\S* вопрос \d`,
	},
	AsksForDeadline: {` дедлайн`, ` срок`, ` (когда|до какого числа) (\S+ ){0,2}сда(ть|вать) `},
	AsksWhatIsNext:  {` что (\S+ ){0,3}(дальше|теперь) `, ` как\S+ (\S+ )?следующ`, ` с чего (\S+ )?начать `},
	AsksForTheKey: {
		` (какой|правильный|верный|скажи\S*|подскажи\S*) (\S+ )?(ответ|вариант) `,
		` ответ на `,
		` подсказк`,
		` как решить `,
		` это\S* вопрос`,
	},
	NamesProject:  {` проект`},
	NamesQuiz:     {` тест(а|у|е|ом)? `},
	NamesQuestion: {` (вопрос|задач)\S* (номер )?\d{1,3} `, ` \d{1,3} (\S{1,2} )?вопрос`},
	ReportsFault:  {` не (загруж|груз|открыва|отобража|показыва|сохраня|отправля|нажима|вид)`, ` (завис|слома)`},
	AboutStudy: {
		`^(работ|код|программ|проект|тест|экзамен|задани|задач|домашн|эссе|попытк|ответ|вопрос|урок|курс|шаг|решени|номер)`,
		`^(прош|проход|приня|зач[ет]|засчит|сда|провал|завал|отклон|верну|ошиб|упал|пада|невер|неправил|низк|исправ|объясн|провер|статус|оценк|результат|балл|сделал)`,
		`^(дедлайн|срок|крайн|числ|дальше|теперь|следующ|начать|последн|текущ|ближайш|сегодня|учить|изучать|какого|какое|каков|чего|моим|опять|снова)`,
	},
	FeelsLost: {
		` (я|совсем|совершенно|полностью|окончательно) (запутал|потерял|растерял)(ся|ась) `,
		`^ (запутал|потерял)(ся|ась) $`,
		` ничего (\S+ )?не (понимаю|понятно) `,
		` не понимаю (вообще |совсем )?ничего `,
		` (опускаются руки|руки опускаются|в отчаянии|я не справляюсь|больше не могу $|не могу больше $)`,
		` ненавижу (этот )?курс `,
	},
	GivesUp: {
		` сдаюсь `,
		` (брос\S+|уйти с|уйду с|ухожу с) (\S+ )?(курс|учеб|обучени|учиться)`,
		` (хочу|хочется|думаю|готова?|решила?) (все )?(бросить|сдаться) (все |и |это |я |$)`,
		` не хочу (больше )?учиться `,
	},
	GoesOn: {` не ((хочу|буду|собираюсь) )?(сдаюсь|сдаться|брос|брош|уйду)`},
}

var russianSynonyms = [][]string{
	{"картинка", "изображение", "фото", "фотография"},
	{"показывается", "отображается", "загружается"},
	{"цена", "стоимость"},
	{"наставник", "ментор", "преподаватель", "куратор"},
}
