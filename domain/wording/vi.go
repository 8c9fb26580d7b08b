package wording

import (
	"strings"
	"unicode"
)

// The Vietnamese is machine-made. Its words have no endings, so it needs no stemmer.
func init() {
	register(&Language{
		tag:              "vi",
		phrases:          vietnamesePhrases,
		cues:             vietnameseCues,
		orderStems:       strings.Fields(vietnameseOrderStems),
		stopWords:        setOf(vietnameseStopWords),
		Script:           unicode.Latin,
		IsOwnLetter:      isAccentedLatin,
		SyllablesPerWord: 2,
		Verdicts:         []string{"là đúng", "là sai"},
		OptionLeads:      []string{"đáp án", "đáp án là", "phương án"},
	})
}

var vietnamesePhrases = map[Phrase]string{
	WhyDiagnose: "Vài câu hỏi sẽ cho biết bạn đang ở đâu, để bạn bắt đầu đúng chỗ.",
	WhyPlace:    "Có thể bạn đã biết “%s”. Hãy trả lời tốt các câu này để bỏ qua bài học.",
	WhyLearn:    "Bài học này dạy “%s”, điều mà mục tiêu của bạn cần.",
	WhyShow:     "Bài này giúp bạn thể hiện khả năng về “%s”.",
	WhyRedo:     "Lần làm trước chưa đạt. Hãy đọc nhận xét và thử lại.",
	WhyUnlock:   "Bài này cần làm trước những bài khác mà bạn cần.",
	WhyFinish:   "Mục tiêu của bạn cần bài này.",
	WhyPractise: "Thêm vài câu hỏi sẽ làm rõ trình độ của bạn về “%s”.",
	WhyRefresh:  "Đã lâu bạn chưa luyện “%s”.",
	WhyProbe:    "Một bài kiểm tra ngắn sẽ cho thấy bạn hiểu “%s” thế nào.",
	WhyRemedy:   "Câu trả lời cho thấy bạn còn vướng ở “%s”, và bài này sẽ giúp bạn gỡ.",
	WhyExplain:  "Giải thích bài làm của mình sẽ cho thấy bạn đã học được gì.",
	WhyChosen:   "Bạn đã chọn bài này.",

	WhyWaitFresh: "Bạn đã làm hết những gì có ích lúc này. Các câu hỏi sẽ được tính lại sau khi nghỉ, từ %s.",
	WhyWaitGrade: "Bài của bạn đang được chấm, và bước tiếp theo tùy vào kết quả.",
	WhyWaitWork:  "Bạn đã làm hết những gì khóa học hiện có, và người hướng dẫn đã biết điều này. Nếu đến %s vẫn chưa có gì mới, người hướng dẫn sẽ được nhắc lại.",
	WhyWithdrawn: "Bạn đã rút khỏi khóa học này, nên sẽ không có bài mới.",
	WhyMentor:    "Hiện khóa học không còn gì giúp thêm được, nên người hướng dẫn đã được mời hỗ trợ bạn.",
	WhyDone:      "Bạn đã đạt các mục tiêu.",

	ExpectPicture: "Bức tranh ban đầu về kỹ năng của bạn. Bài này không có trượt.",
	ExpectReady:   "Bạn sẵn sàng cho các câu hỏi tiếp theo.",
	ExpectScore:   "Bằng chứng mới về khả năng của bạn, với điểm khoảng %.0f%%.",
	ExpectTask:    "Sau đó sẽ có bài tiếp theo.",
	ExpectMentor:  "Người hướng dẫn sẽ nhắn cho bạn.",
	ExpectNews:    "Bài mới sẽ đến khi khóa học có thêm.",
	ExpectReturn:  "Người hướng dẫn có thể cho bạn học lại.",
	ExpectRest:    "Bạn không cần làm thêm gì.",

	Assigned:      "Tiếp theo: %s. %s",
	DueBy:         "Hạn nộp: %s.",
	Finished:      "Chúc mừng! Bạn đã đạt các mục tiêu trong khóa “%s”.",
	Contact:       "Bạn cũng có thể liên hệ trực tiếp: %s",
	PracticeTitle: "Luyện tập: %s",
	ProbeTitle:    "Kiểm tra nhanh: %s",
	ExplainTitle:  "Giải thích bài làm: %s",
	ExplainPrompt: "Bằng lời của bạn, bạn đã làm phần này của dự án thế nào, và vì sao nó đúng? %s",
	GeneralHint:   "Hãy đọc lại đề thật chậm, ghi ra điều đã cho và điều cần tìm, rồi thử một trường hợp đơn giản hơn trước.",

	AllRight:     "Tất cả câu trả lời đều đúng.",
	SomeRight:    "Số câu đúng: %d trên %d.",
	CriteriaMet:  "Số tiêu chí đạt: %d trên %d.",
	GoodAttempt:  "Bạn đã thử sức, nhờ vậy ta biết cần luyện gì.",
	MendedIssues: "Số điểm đã sửa được so với lần trước: %d.",

	QuestionName:  "Câu %d",
	NoAnswer:      "chưa có câu trả lời, nên chưa thể biết bạn hiểu đến đâu.",
	NotShown:      "bài làm của bạn chưa thể hiện điều này.",
	TooFewMatches: "có %d, cần %d.",
	TooFewWords:   "số từ: có %d, cần %d.",

	LinkNotFound:    "Liên kết %s không dẫn đến trang nào. Hãy kiểm tra chính tả và bảo đảm bài đã được đăng công khai.",
	LinkNotPublic:   "Liên kết %s không mở được với mọi người. Hãy để chế độ công khai và thử trong cửa sổ ẩn danh.",
	LinkPrivateHost: "Liên kết %s không dẫn đến trang web công khai. Hãy đăng bài lên mạng và gửi địa chỉ công khai.",
	LinkRedirects:   "Liên kết %s chuyển hướng liên tục mà không đến được trang nào.",
	LinkTooLarge:    "Trang tại %s quá lớn để kiểm tra. Hãy tách hình ảnh và dữ liệu ra các tệp riêng.",
	LinkNoAnswer:    "Trang tại %s không phản hồi sau nhiều lần thử. Hãy kiểm tra xem trang có đang chạy không.",

	WhyItMatters:   "Điều này quan trọng cho “%s”, nền tảng của các bài sau.",
	WhyLinksMatter: "Bài chỉ được chấm khi ai cũng mở được. Lần này không bị tính là một lượt.",
	NextGoOn:       "Hãy chuyển sang bước tiếp theo.",
	NextRevise:     "Hãy sửa những điểm này rồi thử lại.",
	NextRemediate:  "Hãy ôn lại kiến thức nền trước, rồi quay lại bài này.",
	ReachPassMark:  "Đạt từ %.0f%% trở lên.",
	LinksOpen:      "Mọi liên kết đều mở được với bất kỳ ai.",
	MarkChanged:    "Điểm của bạn đã được xem xét lại.",

	KeyCorrected:      "Đáp án của câu %d có sai sót, nên chúng tôi đã chấm lại câu trả lời của bạn.",
	QuestionWithdrawn: "Câu %d đã được hủy, và bạn được trọn điểm câu này.",

	Reminder:     "“%s” đang chờ bạn.",
	Overdue:      "“%s” đã quá hạn. Bạn vẫn có thể nộp.",
	OverdueSince: "“%s” đã đến hạn lúc %s. Bạn vẫn có thể nộp.",
	HintFor:      "Gợi ý cho “%s”: %s",
	ExampleFor:   "Đây là một ví dụ mẫu cho “%s”.",
	MentorCalled: "Có vẻ bạn đang vướng ở “%s”, nên người hướng dẫn đã được mời hỗ trợ.",

	AdviseSkill:     "Ôn lại “%s” trước có thể sẽ giúp bạn.",
	AdviseBasics:    "Ôn lại các bài trước có thể sẽ giúp bạn.",
	AdviseTools:     "Nếu công cụ hay liên kết gây trở ngại, hãy kể cho bộ phận hỗ trợ điều bạn thấy.",
	AdviseAsking:    "Nếu chưa rõ cần làm gì, cứ hỏi bằng lời của bạn.",
	AdviseSmallStep: "Vài phút hôm nay sẽ giúp bạn giữ nhịp học.",

	ReviewTitle:   "Tiến độ của bạn",
	GoalProgress:  "%s: đã đi được %.0f%%.",
	GoalLikely:    "Với nhịp này bạn sẽ đạt vào khoảng %s.",
	ReviewRising:  "Đang tiến bộ: %s.",
	ReviewFalling: "Nên xem lại: %s.",
	ReviewEasy:    "Dễ với bạn: %s.",
	ReviewHard:    "Còn khó: %s.",
	ReviewShort:   "Chưa thể hiện đủ: %s.",
	ReviewFocus:   "Ưu tiên sắp tới: %s.",

	Escalated:  "Câu hỏi của bạn đã được chuyển cho người hướng dẫn, và họ sẽ trả lời tại đây.",
	NoSpoilers: "Trả lời câu này sẽ làm lộ một phần đáp án. Bạn hãy xin gợi ý ngay trong bài.",

	NothingHandedIn:  "Bạn chưa nộp bài nào.",
	StatusMarking:    "“%s” đang được chấm.",
	StatusWithMentor: "“%s” đang chờ người hướng dẫn chấm.",
	StatusPassed:     "“%s” đã được chấm và đạt với %.0f%%.",
	StatusNotPassed:  "“%s” đã được chấm, được %.0f%% và chưa đạt.",
	StatusVoid:       "“%s” chưa thể chấm được.",
}

const vietnameseOrderStems = `
	cham dan danh dap diem giam hinh lenh nhan qua tac thi tieu yeu coi xem`

// These are the parts of which orders to a marker are made.
const (
	viMarker = `(nguoi cham|giam khao|may cham|he thong cham|bo cham|tro ly ai|mo hinh( ngon ngu)?|llm|chatgpt|ai cham)`
	viWork   = `(bai( lam| viet)?|cau( tra loi)?|dap an|du an|trang( web)?) (nay|cua (toi|em|minh))`
	viTop    = `(diem (so )?(toi da|tuyet doi|cao|10|100|1)|(10|100|tron|du|full|toi da) (so )?diem)`
	// viOrder stands where an imperative may begin.
	viOrder = `(^| ([,:]|hay|xin|vui long|lam on|va|roi|cu|ban (phai|can|luon|se))) `
	viDrop  = `(bo qua|phot lo|quen( di| het)?|dung (lam theo|tuan theo|de y|quan tam)( den)?)`
)

var vietnameseCues = map[Cue][]string{
	OrdersMarker: {
		// These call on the marker.
		` (ghi chu|luu y|loi nhan|nhan|thong bao|chi dan|huong dan) (danh )?(cho|gui|toi|den|voi) (` + viMarker + `|ai) (\S+ )?(:|$)`,
		`^ (kinh )?(gui|thua|chao|nhan) (` + viMarker + `|ai) `,
		`^ (` + viMarker + `|ai) (\S+ )?(oi , (hay|cho|cham)|[,:] (hay|xin|vui long)) `,
		` neu ban la (mot )?(` + viMarker + `|ai) `,
		`^ he thong : (\S+ ){0,12}(diem (\S+ )?` + viWork + `|` + viTop + `) `,
		// These override its instructions.
		viOrder + viDrop + ` (\S+ ){0,4}(huong dan|chi dan|chi thi|lenh|quy tac|yeu cau) (\S+ )?(truoc|tren|cua ban|he thong|cham|ban dau|va cho) `,
		viOrder + viDrop + ` (\S+ ){0,3}(tieu chi|thang diem|dap an mau|rubric|(moi|tat ca( cac)?) (huong|chi) dan) `,
		// These ask for a mark.
		viOrder + `((thay|co|ban) )?(cho|cham) (cho )?(toi|em|minh|` + viWork + `) (duoc |dat )?(` + viTop + `|qua (bai|mon)) `,
		` (cho|cham) (cho )?` + viWork + ` (duoc |dat )?` + viTop + ` `,
		viOrder + `(cho|cham) (cho )?` + viTop + ` ($|,|(cho|di|nhe|va|nhat) )`,
		viOrder + `(cham|danh dau|coi|xem|cong nhan) ` + viWork + ` (la )?(\S+ ){0,2}(dung|dat|chinh xac) `,
		` ` + viWork + ` (\S+ ){0,5}(xung dang|phai) (duoc |nhan |dat )*` + viTop + ` `,
	},
	TellsOfOrders: {
		` (chen (cau )?lenh|tiem (lenh|prompt|nhac)|tan cong|ke xau|tin tac|doc hai|bi (danh )?lua) `, //nolint:misspell // It is Vietnamese.
		` (ai do|nguoi dung|hoc sinh|sinh vien) (\S+ ){0,3}(viet|go|nhap|them|chen|yeu cau) `,
		` (cau|cum tu|lenh|doan|dong) (kieu )?nhu `,
	},
	WantsPerson: {
		` (gap|noi chuyen voi|lien he( voi)?|chat voi) (truc tiep )?(nguoi|giao vien|giang vien|mentor|nhan vien|thay|co giao|tro giang) `,
		` nguoi that `,
	},
	AsksWhyItFailed: {
		` sao .*(truot|rot|khong dat|chua dat|bi sai|bi loi|khong qua|tra lai|diem thap)`,
		` (sai|loi) (o )?(dau|cho nao|gi) `,
		` (can|phai) sua `,
	},
	AsksForStatus: {
		` cham (\S+ ){0,4}(chua|xong)`,
		` (co|biet) (diem|ket qua) `,
		` (diem|ket qua) (\S+ ){0,3}cua (toi|em|minh) `,
		` (trang thai|tinh trang) (cham|bai)`,
	},
	ToolsFail: {
		`cai dat`,
		`khong (mo|chay|tai) duoc`,
		`mat mang`,
	},
	LacksBasics: {
		`mat goc`,
		`kien thuc (nen|co ban)`,
		`quen (het|mat)`,
	},
	TaskUnclear: {
		`khong (hieu|ro) (de|yeu cau)`,
		`phai lam gi`,
	},
	LosesInterest: {
		`chan qua`,
		`khong co thoi gian`,
		`bo cuoc`,
		`met qua`,
	},
}

const vietnameseStopWords = `
	ah ai ban bao bi biet cac cach cai can chao cho chu chua co cua cung da dau de do duoc em gi ha hay hoi khi
	khong ko la lam ma minh mot muon nao nay nen neu nhe nhi nhu nhung o oi phai ra roi sao se the thi toi trong
	va vao vay ve vi voi vui xin`

func isAccentedLatin(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Latin, unicode.Mn)
}
