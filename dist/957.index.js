"use strict";exports.id=957,exports.ids=[957],exports.modules={47949:(function(X,M,o){o.r(M),o.d(M,{main:function(){return Qn}});var D=o(48161),h=o(96421),A=o(75680),v=o(20608),w=o(85136),z=o(65062),U=o(64683),B=o(
92309),p=o(56604);const j=130,P=n=>(0,p.cz)(n.replace(/[\u{10000}-\u{10ffff}]/gu,"?"),j);async function C(n,t,{result:e,run:s}){await n.request("POST /repos/{owner}/{repo}/statuses/{sha}",{sha:t.head,
context:t.name,state:"report"in e?e.report.conclusion:"error",description:P("report"in e?(0,B.z)(e.report):w.rn),target_url:s?.url??void 0})}var c=o(93957);const N={wholeReport:"The whole report is in\
 the step's `report-file` output, and `evidence-check check --format json` prints it.",annotationCap:"max-annotations",tooLargeToCompare:"If the change is too large for GitHub to compare, check out wi\
th fetch-depth: 0.",baseIsGone:"Push again, or name a branch in the input base.",grantPermission:"A workflow can grant that, except to a pull request from a fork.",afterApproval:"After approving, re-r\
un this job: GitHub keeps its result beside that of the review's own run."};var R=o(99146),r=o(31960),E=o(43941),O=o(37865),f=o(32682);const y=10,m={error:h.z3,warning:h.$e,notice:h.lm};function I(n){
h.z3((0,p.wh)(n))}function L(n){h.$e((0,p.wh)(n))}function S(n){h.pq((0,p.wh)(n))}function K({result:n,run:t,undelivered:e,warnings:s,omissions:a}){"report"in n&&h.pq((0,O.renderText)(n.report,{colour:!1})),
t?.url&&S(`Check run: ${t.url}`);for(const u of a)S(u);s.length>0&&L(s.join(" "));const i={error:y,warning:y-+(s.length>0),notice:y},l=e.filter(({level:u})=>i[u]-- >0);for(const u of l)Y(u);if(l.length<
e.length){const u=(0,f.hS)(e.length-l.length,"more annotation");S(`The runner shows ${y} annotations of each level; see the job summary for ${u}.`)}"failure"in n?I(n.failure):n.report.conclusion==="fa\
ilure"&&!l.some(({level:u})=>u==="error")&&I(`${(0,B.z)(n.report)}. The job summary has the details.`)}function Y(n){const{start_line:t,end_line:e,start_column:s,end_column:a}=n;m[n.level](n.message.split(
`
`).map(p.wh).join(`
`),{title:(0,p.wh)(n.title),file:(0,p.wh)(n.path),startLine:t,endLine:e,...t===e&&{startColumn:s,endColumn:a}})}const J=1e6,k="**The rest does not fit in a job summary.** `evidence-check show FILE --f\
ormat markdown` prints the whole page.",Z={success:0,failure:1,"could-not-run":2};function wn(n,t,e,s){K(n);const a=(0,R.C8)(n.result,t,n,J),i=J-Buffer.byteLength(a)-1,l="report"in n.result?n.result.report:
null;return q({verdict:l?.conclusion??"could-not-run",summary:s.length>0?`${a}
${(0,r.n8)(s,i,k)}`:a,counts:l?.counts,reportFile:e,checkUrl:n.run?.url})}function on(n,t){return I(n),q({verdict:"could-not-run",summary:(0,E.renderFailure)(n),checkUrl:t})}function Q(n,t=!1){return t?
I(n):S(n),q({verdict:t?"failure":"success",summary:`${n}
`})}async function q({verdict:n,summary:t,counts:e,reportFile:s,checkUrl:a}){process.exitCode=Z[n];const i={conclusion:n==="success"?"success":"failure",errors:e?.errors??0,warnings:e?.warnings??0,changes:e?.
changes??0,"report-file":s??"","check-url":a??""};try{for(const[l,u]of Object.entries(i))h.uH(l,u)}catch(l){L(`The outputs could not be set: ${(0,c.b)(l)}`)}try{await h.z.addRaw(t).write()}catch(l){L(
`The job summary could not be written: ${(0,c.b)(l)}`)}}var yn=o(85256),Tn=o(49383),sn=o(9752),_=o(18699),an=o(77598),rn=o(91939),vn=o(47446);const cn=["error","warning","never"],On=/\n|(?<=\.json),(?![^{}\n]*\})/i,
$n=/\n|(?<=\.sarif|\.json)[, ]/i;function Sn(n){const t=[],e=d=>n(d)||void 0;function s(d,g){const $=n(d),b=g.find(x=>x===$.toLowerCase());if($!==""&&b===void 0){const x=new vn.Suggester().didYouMean(
$,g);t.push(`The input ${d} is ${(0,f.hD)($)}; expected ${(0,f.KE)(g,"or")}.${x}`)}return b}function a(d){const g=s(d,["true","false"]);return g&&g==="true"}function i(d){const g=e(d);if(g!==void 0)return/^\d{1,9}$/.
test(g)||t.push(`The input ${d} is ${(0,f.hD)(g)}; expected a whole number from 0.`),Number(g)}function l(d,g){const $=n(d).split(g).flatMap(b=>b.trim()||[]);return $.length>0?$:void 0}const u=n("toke\
n");u===""?t.push("The input token is empty; leave it out to use the workflow's own token."):/[^!-~]/.test(u)&&t.push("The input token holds a space or a line break; store the secret again.");const T={
token:u,files:l("files",On),failOn:s("fail-on",cn),checkName:e("check-name")??"Evidence Check",comment:a("comment")??!1,commands:a("commands"),scan:l("scan",$n),sarifFile:e("sarif-file"),maxAnnotations:i(
"max-annotations")??R.OB,base:e("base"),head:e("head")};if(t.length>0)throw new c.z(t.join(" "));return T}const ln=n=>n?(0,rn.B)(n.toSorted().join(`
`)).slice(0,8):"";function xn(n,t){if(!n)return(0,an.randomUUID)();const e=[(0,rn.B)((0,an.randomUUID)()).slice(0,12),t.scan&&"scan",t.failOn,ln(t.files)],s={kind:"pull",number:n.number,target:n.target};
return(0,_.E5)({subject:s,requestHash:e.join("+")})}function In(n,t){const[,e,s,a]=(0,_.Wt)(n)?.requestHash.split("+")??[];return{failOn:t.failOn??cn.find(i=>i===s),lacks:e&&!t.scan?"scan":a&&a!==ln(t.
files)?"files":null}}const Ln={scan:"The check reads a scan, which only its own workflow can make.",files:"The check has another input `files` than this workflow, so only its own workflow can repeat i\
t."},Pn="If that does not start on the new commit, approve its run, or close and reopen the pull request.";async function Cn(n,t,e,s){const a={api:n,check:{name:e.name},draft:$=>(0,Tn.X)(n,{...e,request:$}),
committer:async()=>n,grantPermission:"Grant it in the workflow's permissions."},i=$=>(0,sn.T)(n,t,$).catch(b=>{L(`The reply was not posted: ${(0,c.b)(b)}. It needs the permission pull-requests: write.`)}),
l=await(0,yn.L)(a,t).catch(async $=>{throw await i({outcome:"failed",reason:(0,v.E)($,e.token)}),$}),u=await Rn(n,e.name,l),{failOn:T,lacks:d}=In(u&&await An(n,e.name,u),s),g=d&&"pull"in l?{...l,next:`${Ln[d]}\
 ${Pn}`}:l;return await i(g),{summary:(0,sn.V)(t,g),isRefused:!("pull"in l)||l.refusals.length>0,headToCheck:d?null:u,failOn:T}}async function Rn(n,t,e){return e.outcome==="committed"?e.pull:e.outcome!==
"unchanged"||e.refusals.length>0||(await(0,w.lo)(n,{name:t,head:e.pull.head})).some(w.yX)?null:e.pull}async function An(n,t,{head:e,before:s}){const i=e===s?await n.request("GET /repos/{owner}/{repo}/\
commits",{sha:e,per_page:2}):[],l=new Set([s,i[1]?.sha??s]),u=(await Promise.all([...l].map(T=>(0,w.lo)(n,{name:t,head:T})))).flat();return(0,w.sZ)(u).findLast(({external_id:T})=>(0,_.Wt)(T))?.external_id??
null}var jn=o(91209),Nn=o(17301);const V=({eventName:n})=>["pull_request","pull_request_target","pull_request_review"].includes(n),un=({payload:n})=>n.ref?.startsWith("refs/tags/")??!1,nn=n=>/^0{40,}$/.
test(n??"");function Mn(n){const t=V(n)?n.payload.pull_request:void 0;if(t?.number===void 0)return;const{number:e,head:s,base:a,updated_at:i}=t;return{number:e,target:a?.ref??"",head:s?.sha,updatedAt:i,
isFromFork:(0,Nn.t)(t)}}const Bn=n=>V(n)&&(0,A.jh)(n.sha)?n.sha:void 0;function Dn({payload:{action:n,sender:t,comment:e,issue:s}}){const a=(0,jn.X)(e?.body??"");if(a===null||n!=="created"||!s?.pull_request)
return null;if(!s.number||!t?.login||!e?.id||!e.created_at)throw new c.z("This issue_comment event lacks issue.number, sender.login, comment.id or comment.created_at.");const i={comment:e.id,createdAt:e.
created_at};return{pullRequest:s.number,sender:t.login,line:a,source:i}}function Un(n,t){return t!==void 0?{name:hn(t,n)}:n.eventName==="push"&&nn(n.payload.after)?null:{id:fn(n)}}function kn(n,t){if(t!==
void 0)return nn(t)?{kind:"nothing"}:{kind:"ref",name:hn(t,n)};const{eventName:e,payload:s}=n;if(V(n)){const{ref:i,sha:l}=s.pull_request?.base??{};if(!i)throw dn(n,"pull_request.base.ref");return{kind:"\
branch",name:i,...(0,A.jh)(l)&&{tipAtEvent:l}}}if(e==="merge_group"){const{base_sha:i,base_ref:l}=s.merge_group??{};return(0,U.lJ)(H(n,"merge_group.base_sha",i),l)}if(e!=="push"||nn(s.before))return{kind:"\
nothing"};const a=H(n,"before",s.before);return{kind:un(n)?"moved-tag":s.forced===!1?"commit":"moved-branch",id:a}}function fn(n){const{eventName:t,payload:e,sha:s}=n;return V(n)?H(n,"pull_request.hea\
d.sha",e.pull_request?.head?.sha):t==="merge_group"?H(n,"merge_group.head_sha",e.merge_group?.head_sha):t!=="push"?H(n,"GITHUB_SHA",s):H(n,"after",un(n)?e.head_commit?.id??s:e.after)}function hn(n,t){
return n.replace(/^HEAD(?=$|[~^])/,()=>fn(t))}function H(n,t,e){if((0,A.jh)(e))return e;throw dn(n,t)}function dn({eventName:n},t){return new c.z(`This ${n} event has no usable ${t}. Set the inputs ba\
se and head.`)}async function bn({mode:n,head:t},e,{repositoryUrl:s,files:a}){if(n!=="audit")return[];try{const{architecturePages:i}=await Promise.all([o.e(220),o.e(865),o.e(825),o.e(295),o.e(928),o.e(
254),o.e(880),o.e(713),o.e(75),o.e(45),o.e(832),o.e(217)]).then(o.bind(o,52905));return(0,r.Rz)(await i(e,a,new Date),`${s}/blob/${t}/`)}catch(i){return L(`The job summary has no page of the packages:\
 ${(0,c.b)(i)}`),[]}}const tn="check";function en(n){h.LZ(tn,JSON.stringify(n&&{name:n.name,head:n.head,externalId:n.externalId}))}const Wn=()=>h.Gu(tn)!=="",Fn=()=>JSON.parse(h.Gu(tn));var G=o(73024),
mn=o(51455),W=o(76760),zn=o(44707),Hn=o(62534),Gn=o(96599);async function Kn(n,t){try{const e=(0,W.join)((0,G.mkdtempSync)((0,W.join)(t,"evidence-check-report-")),"report.json");return await(0,mn.writeFile)(
e,(0,Gn.l)(n)),e}catch(e){throw new c.z(`The report could not be written under RUNNER_TEMP (${(0,c.b)(e)}). Free some space there.`)}}async function Jn(n,t,e){const s=(0,Hn.renderSarif)(n),a=(0,W.resolve)(
e.root,t);try{(0,G.lstatSync)(a,{throwIfNoEntry:!1})?.isSymbolicLink()&&!(0,W.isAbsolute)(t)&&(0,G.unlinkSync)(a),await(0,zn.Zl)({option:"sarif-file",path:t,file:a},{...e,documents:n.documents}),(0,G.
mkdirSync)((0,W.dirname)(a),{recursive:!0}),await(0,mn.writeFile)(a,s)}catch(i){throw i instanceof c.z?i:new c.z(`The sarif-file ${(0,f.hD)(t)} could not be written (${(0,c.b)(i)}). Name a file in a f\
older that the job can write to.`)}}var Vn=o(48039),gn=o(98803),Xn=o(16738);async function Yn({files:n,workspace:t,testMerge:e},{head:s,target:a,history:i},l){const u=await(0,Vn.h)(t);try{const T=await u?.
headCommit(),d=u&&T?u.workTree:e&&await i?.commit(e)||s;return await l({name:(0,W.basename)(n[0]??""),logs:n.map(g=>()=>Zn(g,t)),checkout:{root:u?.root??t,folder:""},commit:(T??d).commit,code:d,target:a})}finally{
await u?.close()}}function Zn(n,t){const e=(0,W.resolve)(t,n);try{return{path:n,...(0,G.statSync)(e).size>Xn.g?{problems:[gn.PH]}:(0,gn.qF)((0,G.readFileSync)(e))}}catch(s){const a=s.code??(0,c.b)(s);
throw new c.z(`The scan ${(0,f.hD)(n)} cannot be read (${a}). Let an earlier step write it.`)}}async function Qn(){const n=h.V4("token");if(n!==""&&(h.Pq(n),h.Pq(Buffer.from(`x-access-token:${n}`).toString(
"base64"))),Wn())return tt(n);en(null);try{await qn(Sn(h.V4))}catch(t){await on((0,v.E)(t,n))}}async function qn(n){const{context:t,getOctokit:e}=await En(),s=e(n.token),a={token:n.token,repositoryUrl:`${t.
serverUrl.replace(/\/$/,"")}/${t.repo.owner}/${t.repo.repo}`,defaultBranch:t.payload.repository?.default_branch,workspace:process.env.GITHUB_WORKSPACE||process.cwd(),scratchParent:process.env.RUNNER_TEMP||
(0,D.tmpdir)(),advice:N},i={inputs:n,access:a,connect:()=>new A.tl(s,t.repo)};await(n.commands&&t.eventName==="issue_comment"?nt:_n)(i,t)}async function _n(n,t){const{inputs:e}=n,s=Un(t,e.head);if(s===
null)return Q("Nothing was checked: this push deleted its branch or tag, so it has no commit.");const a=Mn(t);e.comment&&a===void 0&&S("No comment is written: this event has no pull request.");const i=e.
commands?"comment":"comment-if-set-up";await pn(n,{head:"id"in s?s.id:await(0,U.t5)(n.connect(),"head",s.name),against:kn(t,e.base),acceptBy:e.commands!==!1&&a?.isFromFork===!1?i:void 0,pullRequest:a,
testMerge:e.head===void 0?Bn(t):void 0})}async function nt(n,t){const e=Dn(t);if(e===null)return Q("Nothing was done: this is not a new /evidence comment on a pull request.");const{checkName:s,files:a}=n.
inputs,i={...n.access,name:s,files:a},{summary:l,isRefused:u,headToCheck:T,failOn:d}=await Cn(n.connect(),e,i,n.inputs);if(T===null)return Q(l,u);S(l),await pn({...n,inputs:{...n.inputs,failOn:d}},{head:T.
head,against:{kind:"branch",name:T.target},acceptBy:"comment",pullRequest:{...T,number:e.pullRequest,isFromFork:!1}})}async function pn({inputs:n,access:t,connect:e},{pullRequest:s,testMerge:a,...i}){
const l=e(),u={...t,...i,name:n.checkName,externalId:xn(s,n),fork:s?.isFromFork?{pullRequest:s.number}:void 0,files:n.files,failOn:n.failOn,maxAnnotations:n.maxAnnotations,commentOn:n.comment?s:void 0};
let T,d=[];const{sarifFile:g,scan:$}=n,b={withScan:$&&((x,F)=>Yn({files:$,workspace:t.workspace,testMerge:a},x,F)),async save(x,F){g!==void 0&&await Jn(x,g,{root:t.workspace,revisions:F}),T=await Kn(x,
t.scratchParent),d=await bn(x,F,u)}};en(u);try{const x=await et((0,v.p)(l,u,b));en(null),await C(l,u,x).catch(F=>{(0,z.vu)(F,401,403,404)?S("No commit status was set: that needs the permission statuse\
s: write."):x.warnings.push(`The commit status was not set: ${(0,c.b)(F)}. Run the check again.`)}),await wn(x,u,T,d)}catch(x){l.close(),await ot(e(),u,(0,v.E)(x,u.token))}}async function tt(n){const t=Fn();
if(t!==null)try{const{context:e,getOctokit:s}=await En();await(0,w.rs)(new A.tl(s(n),e.repo),t,"The job was cancelled, or ran out of time or memory. Run it again.")}catch(e){L(`The check run may still\
 be in progress: ${(0,c.b)(e)}.`)}}async function En(){const n=await Promise.all([o.e(220),o.e(782),o.e(912),o.e(928),o.e(254),o.e(941),o.e(872),o.e(957)]).then(o.bind(o,16420)).catch(t=>{throw new c.
z(`The workflow's event could not be read from GITHUB_EVENT_PATH: ${(0,c.b)(t)}`)});if(!process.env.GITHUB_REPOSITORY||!n.context.eventName)throw new c.z("GITHUB_REPOSITORY or GITHUB_EVENT_NAME is not\
 set. Outside a workflow, run evidence-check check.");return n}function et(n){return new Promise((t,e)=>{const s=()=>e(new c.z("The job was cancelled or ran out of time. Run it again."));process.on("S\
IGINT",s).on("SIGTERM",s).on("uncaughtException",e),n.then(t,e)})}async function ot(n,t,e){const s=await(0,w.rs)(n,t,e).catch(a=>{L(`The check run may still be in progress: ${(0,c.b)(a)}.`)});await on(
e,s?.url),await new Promise(a=>process.stdout.write("",a)),process.exit()}}),31960:(function(X,M,o){o.d(M,{Rz:function(){return w},n8:function(){return B},x9:function(){return U}});var D=o(38242),h=o(
46156),A=o(92580);const v=80;function w(p,j=""){const P=r=>(0,h.p7)((0,D.E$)(r));function C(r){return typeof r=="string"?P(r):"strong"in r?`**${P(r.strong)}**`:`[${P(r.text)}](${j}${(0,h.RF)(r.to.path,
r.to.start_line,r.to.end_line)})`}const c=r=>r.map(C).filter(Boolean).join(" ");function N({items:r,isNumbered:E},O=""){return r.flatMap((f,y)=>{const m=E?`${y+1}. `:"- ";return[O+m+c(f.spans),...f.list?
N(f.list,O+" ".repeat(m.length)):[]]})}function R(r){return"heading"in r?`${"#".repeat(r.level)} ${P(r.heading)}`:"paragraph"in r?c(r.paragraph):("items"in r?N(r):z(r)).join(`
`)}return p.map(R).filter(Boolean)}function z({boxes:p,arrows:j,direction:P}){const C=c=>`"${(0,A._)((0,D.E$)(c),v)||" "}"`;return["```mermaid",`flowchart ${P==="across"?"LR":"TD"}`,...p.map((c,N)=>` \
 n${N}[${C(c)}]`),...j.map(c=>`  n${c.from} ${c.label===void 0?"---":`-->|${C(c.label)}|`} n${c.to}`),"```"]}const U=p=>`${p.join(`

`)}
`;function B(p,j,P){const C=R=>Buffer.byteLength(R)+2;if(p.reduce((R,r)=>R+C(r),0)<=j)return U(p);let c=j-C(P);if(c<0)return"";const N=p.findIndex(R=>(c-=C(R),c<0));return U([...p.slice(0,N),P])}}),62534:(function(X,M,o){
o.r(M),o.d(M,{renderSarif:function(){return R}});var D=o(987),h=o(32682),A=o(56604),v=o(86739),w=o(51822),z=o(99894),U=o(92309);const B=5e3,p={error:"error",warning:"warning",notice:"note"};function j({
path:r,line:E,column:O,pointer:f}){return{physicalLocation:{artifactLocation:{uri:(0,w.O)(r??D.aJ)},region:{startLine:E??1,...E!==null&&O!==null&&{startColumn:O}}},...f!==""&&{logicalLocations:[{fullyQualifiedName:f}]}}}
function P(r,E,O){const{rule:f,level:y,origin:m,blocking:I,identity:L,cited:S,fingerprint:K}=r;return{ruleId:f,ruleIndex:E,level:p[y],message:(0,v.J)(r.message,S?" See [the cited lines](1).":""),locations:[
j(r)],relatedLocations:S&&[{id:1,message:{text:"The cited lines."},physicalLocation:{artifactLocation:{uri:(0,w.O)(S.path)},region:{startLine:S.start_line,endLine:S.end_line}}}],partialFingerprints:{"\
evidenceCheck/v1":K},...O&&{baselineState:m==="introduced"?"new":"unchanged"},properties:{origin:m,blocking:I,identity:L}}}function C(r){return Object.entries(r.rules).map(([E,{summary:O,reason:f,remedy:y}])=>({
id:E,shortDescription:(0,v.J)(O),fullDescription:(0,v.J)(f),help:(0,v.J)(`${y} For an example, run \`evidence-check explain ${E}\`.`)}))}function c({path:r,format:E,status:O,generated_by:f,source:y,findings:m}){
return{location:{uri:(0,w.O)(r)},properties:{format:E,status:O,generated_by:f,source:y,findings:m}}}function N({unchecked:r,notes:E},O){const f=m=>m===null?void 0:[{physicalLocation:{artifactLocation:{
uri:(0,w.O)(m)}}}],y=(m,I)=>m>0?[{level:"warning",message:(0,v.J)(`Left out to fit GitHub's limits: ${(0,h.hS)(m,I)}. See --format json.`)}]:[];return[...y(O,"result"),...y(r.length-B,"unchecked item"),
...r.slice(0,B).map(({path:m,pointer:I,reason:L})=>({level:"warning",message:(0,v.J)(`Not checked: ${L}`),locations:f(m),properties:{pointer:I}})),...E.map(({path:m,text:I})=>({level:"note",message:(0,v.
J)(I),locations:f(m)}))]}function R(r){const E=(0,z.W4)(r),O=[...(0,z.JN)(E),...E.harmless.entries.map(({diagnostic:k})=>k)],f=[...new Set([...O,...r.diagnostics])],y=C(r),m=new Map(y.map(({id:k},Z)=>[
k,Z])),{conclusion:I,mode:L,base:S,head:K,counts:Y}=r,J={$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"Evidence Check",rules:y}},columnKind:"utf16C\
odeUnits",invocations:[{executionSuccessful:!0,toolExecutionNotifications:N(E,f.length-B)}],artifacts:r.documents.map(c),results:f.slice(0,B).map(k=>P(k,m.get(k.rule)??-1,L!=="audit")),properties:{title:(0,U.
z)(r,E),conclusion:I,mode:L,base:S,head:K,counts:Y}}]};return(0,A.RU)(J)}}),86739:(function(X,M,o){o.d(M,{J:function(){return h}});var D=o(56604);function h(A,v=""){const w=(0,D.wh)(A).replace(/[{}]/g,
"$&$&");return{text:(v!==""||w.includes("](")?w.replace(/[\\[\]]/g,"\\$&"):w)+v}}})};
