package wording

import "maps"

// These are what the tutor says when the words are not the LLM's.
const (
	NoTutorLLM   Phrase = "NoTutorLLM"
	TutorLLMAway Phrase = "TutorLLMAway"
	NoHelpLeft   Phrase = "NoHelpLeft"
	DraftChecked Phrase = "DraftChecked"
)

func init() {
	maps.Copy(languageOf("en").phrases, map[Phrase]string{
		NoTutorLLM:   "There is no AI tutor here, so this is the course's own help.",
		TutorLLMAway: "The AI tutor cannot answer that just now, so this is the course's own help.",
		NoHelpLeft:   "You have seen all the help that the course has on this. Have a try, or write “I want a mentor” to reach a person.",
		DraftChecked: "Here is what the automatic checks can tell. Read your draft against the other criteria yourself. No attempt was used.",
	})
	maps.Copy(languageOf("vi").phrases, map[Phrase]string{
		NoTutorLLM:   "Ở đây không có gia sư AI, nên đây là phần trợ giúp của chính khóa học.",
		TutorLLMAway: "Lúc này gia sư AI chưa trả lời được, nên đây là phần trợ giúp của chính khóa học.",
		NoHelpLeft:   "Bạn đã xem hết phần trợ giúp của khóa học về nội dung này. Hãy thử làm, hoặc viết “Tôi muốn gặp người hướng dẫn” để được hỗ trợ.",
		DraftChecked: "Đây là kết quả kiểm tra tự động. Bạn hãy tự đối chiếu bản nháp với các tiêu chí còn lại. Bạn không mất lượt làm bài nào.",
	})
	maps.Copy(languageOf("ru").phrases, map[Phrase]string{
		NoTutorLLM:   "Здесь нет ИИ-помощника, поэтому вот помощь из самого курса.",
		TutorLLMAway: "ИИ-помощник сейчас не может ответить, поэтому вот помощь из самого курса.",
		NoHelpLeft:   "Вы уже видели всю помощь, которая есть в курсе по этой теме. Попробуйте сами или напишите «Хочу поговорить с наставником».",
		DraftChecked: "Вот что показали автоматические проверки. С остальными критериями сверьте черновик сами. Попытка не потрачена.",
	})
}
